import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import insert, select

from banmen.hall import play
from banmen.store.database import Database
from banmen.store.errors import StorageError
from banmen.store.games import GameStore
from banmen.store.schema import hall_values, metadata
from tests.hall.tables import after, opened


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "hall.sqlite3")) as database:
        yield database


def test_the_migrations_make_the_declared_schema(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "hall.sqlite3"
    Database(path).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "hall.sqlite3"
    path.write_text("my notes " * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database(path)
    assert path.read_text() == "my notes " * 100


def test_one_bad_write_does_not_fail_its_batch(database):
    async def scenario():
        def writing(name):
            return database.write(
                lambda connection: connection.execute(insert(hall_values), {"name": name, "value": ""}).rowcount
            )

        names = [f"n{n}" for n in range(20)] + ["secret"] + [f"m{n}" for n in range(20)]
        results = await asyncio.gather(*map(writing, names), return_exceptions=True)
        assert isinstance(results.pop(20), StorageError)
        assert results == [1] * 40
        assert await database.read(lambda connection: set(connection.scalars(select(hall_values.c.name)))) == set(names)

    asyncio.run(scenario())


def test_of_two_writes_to_one_version_exactly_one_wins(database):
    async def scenario():
        store, table = GameStore(database), opened()
        await store.add(table)
        saved = await asyncio.gather(*(store.replace(table, after(table, move)) for move in ("f5", "e6")))
        assert [table is not None for table in saved] == [True, False]
        assert (await store.find(table.id)).game.moves == ["f5"]

    asyncio.run(scenario())


def test_pages_neither_skip_nor_repeat_games_that_ended_together(database):
    async def scenario():
        store, ids, listed, cursor = GameStore(database), [], [], None
        for seed in range(7):
            table = opened(seed=seed)
            await store.add(table)
            if seed:
                await store.replace(table, play.resign(table, "ann", 5000))
                ids.append(table.id)
        for _ in range(3):
            page, cursor = await store.of_player("ann", finished=True, before=cursor, limit=2)
            listed += [table.id for table in page]
        assert (listed, cursor) == (sorted(ids, reverse=True), None)

    asyncio.run(scenario())

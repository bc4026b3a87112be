"""Copying a whole hall out of a database, and into one.

Tables are read as the database has them, not as `schema` declares them, so this works for every past schema too.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, MetaData, Table, insert, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from banmen.store import backup_file, revisions, schema
from banmen.store.backend import Backend
from banmen.store.backup_file import BackupError
from banmen.store.errors import StorageError, cause

_ROWS_AT_ONCE = 500
# A hall that has only been started has rows in these, and nothing that anyone would miss.
_HOUSEKEEPING = {"alembic_version", "hall_values"}

Counts = Counter[str]
"""Rows, by table."""


def take(backend: Backend, path: Path) -> Counts:
    """Back up one moment of a hall, which may be running. The database is only read."""
    try:
        with backend.writer.begin() as connection:
            backend.freeze(connection)
            if (revision := revisions.current(connection)) is None:
                raise StorageError("It holds no hall.")
            if path.exists() and not (path.is_file() and (not path.stat().st_size or backup_file.is_backup(path))):
                raise BackupError(f"{path} is not an earlier backup, so it will not be replaced. Choose another name.")
            return save(connection, revision, path.resolve())  # a link to it stays a link
    except (SQLAlchemyError, StorageError) as error:
        raise StorageError(f"Cannot back up {backend.name}: {cause(error)}") from error
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from error


def save(connection: Connection, revision: str, path: Path) -> Counts:
    counts: Counts = Counter()

    def lines() -> Iterator[object]:
        for table in _tables(connection):
            if table.name != "alembic_version":
                yield {"table": str(table.name), "columns": [str(column.name) for column in table.columns]}
                for row in connection.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE}):
                    counts[table.name] += 1
                    yield tuple(row)

    backup_file.write(path, revision, lines())
    return counts


def check(path: Path) -> None:
    """Read a backup through, and refuse it if it is damaged or too new."""
    lines = backup_file.read(path)
    revision = next(lines).get("schema")
    for _ in lines:
        pass
    if revision not in revisions.known():
        raise BackupError(f"{path} has schema {revision}, from a newer release. Upgrade Banmen to restore it.")


def restore(backend: Backend, path: Path) -> Counts:
    """Fill an empty database from a checked backup, in one transaction."""
    try:
        with backend.writer.begin() as connection:
            backend.lock(connection)
            _clear(backend, connection)
            lines = backup_file.read(path)
            revisions.upgrade(connection, next(lines)["schema"])
            counts = _fill(connection, lines)
            revisions.upgrade(connection)
            return counts
    except (SQLAlchemyError, StorageError) as error:
        raise StorageError(f"Cannot restore into {backend.name}: {cause(error)} Nothing has changed.") from error
    except (KeyError, TypeError, ValueError) as error:
        if isinstance(error, BackupError):
            raise
        raise BackupError(f"The backup {path} does not fit its own schema. Nothing has changed.") from error


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to. Tables of other programs in the same database are left alone."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in schema.metadata.tables or name in _HOUSEKEEPING)
    return found.sorted_tables


def _clear(backend: Backend, connection: Connection) -> None:
    is_hall, tables = revisions.current(connection) is not None, _tables(connection)
    others = set(inspect(connection).get_table_names()) - {table.name for table in tables if is_hall}
    used = (table for table in tables if table.name not in _HOUSEKEEPING)
    if others or any(connection.execute(select(table).limit(1)).first() for table in used):
        raise StorageError("It is not empty. Give a new folder with --data, or a new database with --database-url.")
    if backend.is_served(connection):
        raise StorageError("A server is using it. Stop that first.")
    for table in reversed(tables):
        table.drop(connection)


def _fill(connection: Connection, lines: Iterator[Any]) -> Counts:
    tables = {table.name: table for table in _tables(connection)}
    counts: Counts = Counter()
    name, columns = "", []
    rows: list[dict[str, Any]] = []

    def flush() -> None:
        if rows:
            connection.execute(insert(tables[name]), rows)
            counts[name] += len(rows)
            rows.clear()

    for line in lines:
        if isinstance(line, dict):
            flush()
            name, columns = line["table"], [tables[line["table"]].c[column].key for column in line["columns"]]
        else:
            rows.append(dict(zip(columns, line, strict=True)))
            if len(rows) == _ROWS_AT_ONCE:
                flush()
    flush()
    return counts

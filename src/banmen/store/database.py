"""The connection to the database, with all writes batched on one thread.

A durable commit costs far more than a statement, so writes that arrive during one commit share the next.
"""

import asyncio
import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from banmen.store.errors import StorageError, cause
from banmen.store.migrate import migrate
from banmen.store.schema import hall_values

T = TypeVar("T")
log = logging.getLogger(__name__)

# While this many writes overlap, each commit waits a moment for more. In a quiet hall no write waits.
_CROWD = 4
_GATHER_S = 0.025


@dataclass(slots=True)
class _Write:
    work: Callable[[Connection], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    """An open, migrated SQLite file. `read` and `write` belong to one event loop."""

    def __init__(self, path: Path) -> None:
        self.engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 10})
        event.listen(self.engine, "connect", _configure_sqlite)
        try:
            migrate(self.engine)
            self.secret = self._own_secret()
            """Random bytes that belong to this hall alone and never leave it."""
        except (SQLAlchemyError, StorageError) as error:
            self.engine.dispose()
            raise StorageError(f"Cannot use the database {path}: {cause(error)}") from error
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_batches, name="database-writer", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on a thread."""

        def connected() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        try:
            return await asyncio.to_thread(connected)
        except SQLAlchemyError as error:
            log.error("A read failed: %s", cause(error))
            raise StorageError("The hall cannot read its database just now.") from error

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return once that is on the disk. It may be run twice."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put(_Write(work, future))
        return await future

    async def last_heartbeat_ms(self) -> int:
        query = select(hall_values.c.value).filter_by(name="heartbeat")
        return int(await self.read(lambda connection: connection.scalar(query)) or 0)

    async def beat(self, now_ms: int) -> None:
        """Note that the hall could save a move at this time."""

        def work(connection: Connection) -> None:
            if not connection.execute(
                update(hall_values).filter_by(name="heartbeat").values(value=str(now_ms))
            ).rowcount:
                connection.execute(insert(hall_values).values(name="heartbeat", value=str(now_ms)))

        await self.write(work)

    def close(self) -> None:
        """Finish the waiting writes, and let go of the file."""
        self._queue.put(None)
        self._writer.join()
        self.engine.dispose()

    def _own_secret(self) -> bytes:
        with self.engine.begin() as connection:
            secret = connection.scalar(select(hall_values.c.value).where(hall_values.c.name == "secret"))
            if secret is None:
                secret = secrets.token_hex(32)
                connection.execute(insert(hall_values).values(name="secret", value=secret))
        return bytes.fromhex(secret)

    def _write_batches(self) -> None:
        with self.engine.connect() as connection:
            crowded = False
            while True:
                arrived = [self._queue.get()]
                if crowded:
                    time.sleep(_GATHER_S)
                arrived += [self._queue.get() for _ in range(self._queue.qsize())]
                if batch := [write for write in arrived if write is not None]:
                    _commit(connection, batch)
                    crowded = len(batch) + self._queue.qsize() >= _CROWD
                    loop = batch[0].future.get_loop()
                    if not loop.is_closed():
                        loop.call_soon_threadsafe(_announce, batch)
                if len(batch) < len(arrived):
                    return


def _commit(connection: Connection, batch: list[_Write]) -> None:
    try:
        with connection.begin():
            # At once, so that what a write reads cannot be changed under it by another process.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            for write in batch:
                write.result = write.work(connection)
    except Exception as error:
        if len(batch) > 1:  # one bad write must not fail the others
            for write in batch:
                _commit(connection, [write])
        elif isinstance(error, SQLAlchemyError | sqlite3.Error):
            log.error("A write failed: %s", cause(error))
            batch[0].error = StorageError(f"The hall could not save that ({cause(error)}), so nothing has changed.")
        else:
            batch[0].error = error


def _announce(batch: list[_Write]) -> None:
    for write in batch:
        if write.future.cancelled():
            continue
        if write.error is None:
            write.future.set_result(write.result)
        else:
            write.future.set_exception(write.error)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")

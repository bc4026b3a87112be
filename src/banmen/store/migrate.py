"""Bringing a database up to this release's schema."""

import logging
from datetime import UTC, datetime

from sqlalchemy import Connection

from banmen.store import backup, revisions
from banmen.store.backend import Backend
from banmen.store.errors import StorageError

log = logging.getLogger(__name__)


def migrate(backend: Backend, connection: Connection) -> None:
    """Take a safety copy, then run every missing migration, all within the caller's locked transaction."""
    old, new = revisions.current(connection), revisions.known()[-1]
    if old is None:
        revisions.upgrade(connection)
    if old is None or old == new:
        return
    if backend.is_served(connection):
        raise StorageError("It needs migrating, but a server of an older release is using it. Stop that first.")
    copy = backend.safety_copies / f"schema-{old}-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup"
    try:
        copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        backup.save(connection, old, copy)
    except OSError as error:
        why = f"its safety copy cannot be written to {copy.parent} ({error.strerror})"
        raise StorageError(f"It needs migrating, but {why}. Nothing has changed.") from error
    revisions.upgrade(connection)
    log.warning("Migrating the database from schema %s to %s. Its safety copy is %s", old, new, copy)

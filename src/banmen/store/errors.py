"""How the database fails."""

from sqlalchemy.exc import DBAPIError

from banmen.core.errors import BanmenError


class StorageError(BanmenError):
    """The database could not be opened, read or written. A write that raises this has changed nothing."""

    code = "storage-failed"


def cause(error: Exception) -> str:
    """The database's own words, without the statement and its values."""
    return str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]

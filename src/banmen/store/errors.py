"""How the database fails."""

from sqlalchemy.exc import DBAPIError

from banmen.core.errors import BanmenError


class StorageError(BanmenError):
    """The database could not be opened, read or written. Unless it is an UnsureError, nothing has changed."""

    code = "storage-failed"


class UnsureError(StorageError):
    """The connection was lost during a commit, which may have gone through."""

    code = "storage-unsure"


def cause(error: Exception) -> str:
    """The database's own words, without the statement and its values."""
    text = str(error.orig if isinstance(error, DBAPIError) else error)
    return " ".join(text.partition("\n")[0].split()) or type(error).__name__

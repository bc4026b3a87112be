"""The ways in which the hall says no. The classes are the broad cases, and each error's `code` is the exact one."""

from banmen.core.errors import BanmenError


class NotFoundError(BanmenError):
    code = "not-found"


class NotAllowedError(BanmenError):
    """This player may not do that."""

    code = "not-allowed"


class ConflictError(BanmenError):
    """The game is not in the state that the request assumed."""

    code = "conflict"

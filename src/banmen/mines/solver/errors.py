"""Why the solver may have no answer."""

from banmen.core.errors import BanmenError


class PositionError(BanmenError):
    """The input is not a position that the call can answer for."""

    code = "invalid-position"


class ImpossiblePositionError(PositionError):
    """No layout fits. `cell` is the (x, y) of a number that cannot be met, or None if the mine count is at fault."""

    code = "impossible-position"

    def __init__(self, message: str, cell: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.cell = cell


class TooComplexError(BanmenError):
    """An exact answer would take more than the work limit."""

    code = "too-complex"

"""How a search is bounded, and how it is called off."""

from dataclasses import dataclass

from banmen.core.errors import SettingsError, quoted


@dataclass(frozen=True)
class Limit:
    """A search ends at the first of these that it reaches; None is no limit.

    >>> Limit(depth=6)
    Limit(seconds=None, depth=6, nodes=None)
    """

    seconds: float | None = None
    depth: int | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not None and not value > 0:
                raise SettingsError(f"A limit's {name} must be above zero, not {quoted(value)}.")


class Stop:
    """A signal that one thread sets to end another's search. Compiled code polls the first byte of `buffer`.

    >>> stop = Stop()
    >>> stop.set()
    >>> stop.is_set()
    True
    """

    def __init__(self) -> None:
        self.buffer = bytearray(8)

    def set(self) -> None:
        self.buffer[0] = 1

    def is_set(self) -> bool:
        return self.buffer[0] != 0

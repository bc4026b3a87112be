"""A game clock with increment, as a value."""

from dataclasses import dataclass, replace
from typing import Self

from banmen.core.errors import SettingsError, quoted

_MAX_INITIAL_S = 24 * 3600
_MAX_INCREMENT_S = 3600


@dataclass(frozen=True)
class Clock:
    initial_ms: int
    increment_ms: int
    remaining_ms: tuple[int, ...]
    """For each seat; for the running one, as of `since_ms`."""
    running: int | None = None
    since_ms: int = 0

    @classmethod
    def set_to(cls, initial_s: float, increment_s: float, seats: int) -> Self:
        for name, seconds, least, most in (
            ("initial_s", initial_s, 1, _MAX_INITIAL_S),
            ("increment_s", increment_s, 0, _MAX_INCREMENT_S),
        ):
            if not least <= seconds <= most:
                raise SettingsError(f"A clock's {name} must be from {least} to {most}, not {quoted(seconds)}.")
        initial_ms = round(initial_s * 1000)
        return cls(initial_ms, round(increment_s * 1000), (initial_ms,) * seats)

    @property
    def deadline_ms(self) -> int | None:
        return None if self.running is None else self.since_ms + self.remaining_ms[self.running]

    def read(self, now_ms: int) -> tuple[int, ...]:
        used = max(0, now_ms - self.since_ms)
        return tuple(
            max(0, left - used) if seat == self.running else left for seat, left in enumerate(self.remaining_ms)
        )

    def stopped(self, now_ms: int) -> Self:
        return replace(self, remaining_ms=self.read(now_ms), running=None)

    def pressed(self, next_seat: int, now_ms: int) -> Self:
        """The running seat, if any, has moved and gains its increment; `next_seat` now runs."""
        remaining = tuple(
            left + self.increment_ms * (seat == self.running) for seat, left in enumerate(self.read(now_ms))
        )
        return replace(self, remaining_ms=remaining, running=next_seat, since_ms=now_ms)

"""How much one caller may ask of the hall."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from banmen.server.errors import RateLimitedError
from banmen.server.settings import Settings

Counted = Literal["requests", "new games", "engine jobs", "log-in attempts", "new sessions"]

_MINUTE_S = 60


@dataclass(slots=True)
class _Window:
    ends: float
    count: int = 0


class RateLimits:
    """Everything is counted for the caller, and again for its address, so that a fresh cookie does not start afresh.

    These are plain counters: the `limits` package's memory store sweeps every key a hundred times a second, which
    took an eighth of a busy hall's CPU.
    """

    def __init__(self, settings: Settings) -> None:
        self._enabled = settings.rate_limits
        self._per_minute = {
            "requests": settings.limit_requests,
            "new games": settings.limit_games,
            "engine jobs": settings.limit_engine_jobs,
            "log-in attempts": settings.limit_logins,
            "new sessions": settings.limit_ms_sessions,
        }
        self._windows: dict[tuple[str, int, str], _Window] = {}
        self._next_sweep = 0.0
        self._most_sockets = settings.limit_sockets
        self._sockets: Counter[tuple[int, str]] = Counter()

    def count(self, what: Counted, caller: str, address: str) -> None:
        """Count one more, and refuse it if it is one too many."""
        if not self._enabled:
            return
        now = time.monotonic()
        if now >= self._next_sweep:
            self._windows = {key: window for key, window in self._windows.items() if window.ends > now}
            self._next_sweep = now + _MINUTE_S
        for key, most in zip(((what, 0, caller), (what, 1, address)), self._per_minute[what], strict=True):
            window = self._windows.get(key)
            if window is None or window.ends <= now:
                window = self._windows[key] = _Window(now + _MINUTE_S)
            window.count += 1
            if window.count > most:
                wait_s = math.ceil(window.ends - now)
                raise RateLimitedError(f"The limit is {most} {what} a minute; try again in {wait_s} s.", wait_s)

    @contextmanager
    def socket(self, caller: str, address: str) -> Iterator[None]:
        """Holds one of the caller's sockets."""
        keys = Counter(enumerate((caller, address)))
        for key, most in zip(keys, self._most_sockets, strict=True):
            if self._enabled and self._sockets[key] >= most:
                raise RateLimitedError(f"The limit is {most} open sockets.", 1)
        self._sockets.update(keys)
        try:
            yield
        finally:
            for key in keys:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

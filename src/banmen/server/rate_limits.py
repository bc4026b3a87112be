"""How much one caller may ask of the hall."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from banmen.server.errors import RateLimitedError
from banmen.server.settings import Settings

Counted = Literal["requests", "new games", "engine jobs", "log-in attempts", "new sessions"]


class RateLimits:
    """Everything is counted for the caller, and again for its address, so that a fresh cookie does not start afresh."""

    def __init__(self, settings: Settings) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if settings.rate_limits else None
        per_minute = {
            "requests": settings.limit_requests,
            "new games": settings.limit_games,
            "engine jobs": settings.limit_engine_jobs,
            "log-in attempts": settings.limit_logins,
            "new sessions": settings.limit_ms_sessions,
        }
        self._limits = {what: [RateLimitItemPerMinute(most) for most in pair] for what, pair in per_minute.items()}
        self._most_sockets = settings.limit_sockets
        self._sockets: Counter[tuple[int, str]] = Counter()

    def count(self, what: Counted, caller: str, address: str) -> None:
        """Count one more, and refuse it if it is one too many."""
        if self._limiter is None:
            return
        for limit, key in zip(self._limits[what], (f"{what} by {caller}", f"{what} from {address}"), strict=True):
            if not self._limiter.hit(limit, key):
                wait_s = max(1, math.ceil(self._limiter.get_window_stats(limit, key).reset_time - time.time()))
                raise RateLimitedError(f"The limit is {limit.amount} {what} a minute; try again in {wait_s} s.", wait_s)

    @contextmanager
    def socket(self, caller: str, address: str) -> Iterator[None]:
        """Holds one of the caller's sockets."""
        keys = Counter(enumerate((caller, address)))
        for key, most in zip(keys, self._most_sockets, strict=True):
            if self._limiter is not None and self._sockets[key] >= most:
                raise RateLimitedError(f"The limit is {most} open sockets.", 1)
        self._sockets.update(keys)
        try:
            yield
        finally:
            for key in keys:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

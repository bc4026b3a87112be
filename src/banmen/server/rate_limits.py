"""How often a caller may do a costly thing."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from banmen.server.errors import RateLimitedError


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, what: str, caller: str, per_minute: int) -> None:
        """Count one more of `what`, such as "new sessions", and refuse it if it is one too many."""
        limit = RateLimitItemPerMinute(per_minute)
        if self._limiter is not None and not self._limiter.hit(limit, what, caller):
            wait_s = max(1, math.ceil(self._limiter.get_window_stats(limit, what, caller).reset_time - time.time()))
            raise RateLimitedError(f"The limit is {per_minute} {what} a minute; try again in {wait_s} s.", wait_s)

"""Knowing when the hall could take no move, so that no clock is charged for it."""

from banmen.server.wall_clock import now_ms
from banmen.store.database import Database
from banmen.store.errors import StorageError

BEAT_S = 1
_LATE_MS = 3000  # a beat this late means that the process was frozen, or its machine asleep
_GRACE_MS = 3000  # for players to reconnect


class Uptime:
    """A hall starts in an outage, which began at the last heartbeat that its database holds."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_beat_ms = 0
        self._down = True
        self._last_outage = (0, 0)

    async def start(self) -> None:
        self._last_beat_ms = await self._database.last_heartbeat_ms()

    def note_failed_write(self) -> None:
        self._down = True

    def outage(self, now: int) -> tuple[int, int]:
        """The present or latest span of time that clocks should not count."""
        return (self._last_beat_ms, now + _GRACE_MS) if self._is_down(now) else self._last_outage

    async def beat(self, clocks_running: bool) -> bool:
        """Returns whether an outage has just ended. With no clock running, it leaves the disk alone."""
        if clocks_running or self._down:
            try:
                await self._database.beat(now_ms())
            except StorageError:
                self._down = True
                return False
        now = now_ms()
        was_down = self._is_down(now)
        self._last_outage, self._last_beat_ms, self._down = self.outage(now), now, False
        return was_down

    def _is_down(self, now: int) -> bool:
        return self._down or now - self._last_beat_ms > _LATE_MS

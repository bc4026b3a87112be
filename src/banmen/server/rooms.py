"""The tables that this process has in memory. They are only a cache: the database decides."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import islice

from banmen.core.errors import quoted
from banmen.hall.refusals import NotFoundError
from banmen.hall.table import Table
from banmen.store.games import GameStore

_CAPACITY = 2048


@dataclass(eq=False)
class Room:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from reading the table until its successor is saved."""
    watchers: set[asyncio.Event] = field(default_factory=set)
    """Each is set when the table changes."""
    reply: asyncio.Task[None] | None = None
    """The computer's move, on its way."""
    flag_timer: asyncio.TimerHandle | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.watchers or self.lock.locked() or self.reply or self.flag_timer)

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class Rooms:
    def __init__(self, store: GameStore, capacity: int = _CAPACITY) -> None:
        self._store, self._capacity = store, capacity
        self._rooms: OrderedDict[str, Room] = OrderedDict()

    def all(self) -> list[Room]:
        return list(self._rooms.values())

    async def get(self, game_id: str) -> Room:
        """A game's room, which stays its room for as long as it is in use."""
        room = self._rooms.get(game_id)
        if room is None:
            return self.add(await self.stored_table(game_id))
        self._rooms.move_to_end(game_id)
        return room

    async def stored_table(self, game_id: str) -> Table:
        table = await self._store.find(game_id) if game_id.isascii() and game_id.isalnum() else None
        if table is None:
            raise NotFoundError(f"There is no game {quoted(game_id)}.")
        return table

    def add(self, table: Table) -> Room:
        for game_id in list(islice(self._rooms, min(2, max(0, len(self._rooms) + 1 - self._capacity)))):
            if self._rooms[game_id].in_use:
                self._rooms.move_to_end(game_id)
            else:
                del self._rooms[game_id]
        return self._rooms.setdefault(table.id, Room(table))  # two requests may have loaded it at once

"""Running the hall's tables: each change is made in turn, saved, and only then announced."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from banmen.core.errors import BanmenError, RecordError
from banmen.hall import play
from banmen.hall.refusals import ConflictError
from banmen.hall.table import COMPUTER, Table
from banmen.server.computer import Computer
from banmen.server.rooms import Room, Rooms
from banmen.server.tasks import Tasks
from banmen.server.uptime import Uptime
from banmen.server.wall_clock import now_ms
from banmen.store.errors import StorageError
from banmen.store.games import GameStore
from banmen.workers.process import WorkerError

log = logging.getLogger(__name__)

Command = Callable[[Table, int], Table]

_RETRY_S = 2


class Tables:
    def __init__(self, store: GameStore, rooms: Rooms, computer: Computer, uptime: Uptime, tasks: Tasks) -> None:
        self._store, self.rooms, self._computer, self._uptime, self._tasks = store, rooms, computer, uptime, tasks

    async def resume(self) -> None:
        """Take up whatever was due when the hall last stopped."""
        await self._uptime.start()
        for game_id in await self._store.due():
            try:
                self._schedule(await self.rooms.get(game_id))
            except BanmenError as error:
                log.error("Game %s cannot be resumed: %s", game_id, error)

    async def tick(self) -> None:
        """Once a second: show that the hall is up, make good an outage, and say who has left."""
        rooms = self.rooms.all()
        clocked = [room for room in rooms if room.flag_timer is not None]
        if await self._uptime.beat(bool(clocked)):
            await asyncio.gather(*(self.change(room, play.flag_if_due) for room in clocked))
        now = now_ms()
        for room in rooms:
            if room.watchers:
                room.tell_of_absences(now)
                await self._close_contest_if_due(room, now)

    async def add(self, table: Table) -> Room:
        room = await self.rooms.add(await self._store.add(table))
        self._schedule(room)
        return room

    async def room(self, game_id: str) -> Room:
        """A game's room, with its table brought up to date and whatever it waits for under way."""
        room = await self.rooms.get(game_id)
        await self._close_contest_if_due(room, now_ms())
        self._schedule(room)
        return room

    async def change(self, room: Room, command: Command) -> Table:
        """Apply a command of the hall, after whatever time has done. The table that this returns is on the disk."""
        async with room.lock:
            while True:
                now = now_ms()
                table = play.forgive_outage(room.table, *self._uptime.outage(now), now)
                flagged = play.flag_if_due(table, now)
                new = command(table, now) if flagged is table else flagged
                if new is room.table or (await self._save(room, new) and flagged is table):
                    return room.table

    async def move(self, room: Room, player: str, move: play.Move) -> Table:
        deal, too_late = None, False
        if room.table.started_ms is None and play.needs_deal(room.table, player, move):
            deal = await self._computer.deal(room.table, move.move)
            room = await self.rooms.get(room.table.id)

        def command(table: Table, now: int) -> Table:
            nonlocal too_late
            new = play.play(table, player, move, now, deal)
            too_late = new.verdict is not table.verdict
            return new

        table = await self.change(room, command)
        if too_late:
            raise ConflictError("The time had run out.", code="game-over")
        return table

    async def resign_all(self, player: str) -> None:
        for game_id in await self._store.unfinished(player):
            with suppress(ConflictError, RecordError):  # it has ended meanwhile, or cannot be read
                await self.change(await self.room(game_id), lambda table, now: play.resign(table, player, now))

    async def refresh_names(self, player: str) -> None:
        for room in self.rooms.all():
            if room.table.seats_of(player):
                await self.rooms.refresh_names(room, room.table)
                room.wake_watchers()

    @contextmanager
    def watch(self, room: Room, player: str) -> Iterator[asyncio.Event]:
        """An event that is set now, and whenever the room has something new to show."""
        changed = asyncio.Event()
        changed.set()
        room.watchers.add(changed)
        room.presence.connect(player)
        room.tell_of_absences(now_ms())
        try:
            yield changed
        finally:
            room.watchers.discard(changed)
            room.presence.disconnect(room.table, player, now_ms())
            # Everyone has left, so the computer stops until someone looks again, unless a clock would punish that.
            if not room.watchers and room.reply is not None and room.table.clock is None and not room.lock.locked():
                room.call_off()

    async def _close_contest_if_due(self, room: Room, now: int) -> None:
        """Only when someone looks: a timer for each attempt at the daily board would keep them all in memory."""
        contest = room.table.contest
        if contest is not None and contest.sealed and now >= contest.until_ms:
            await self.change(room, play.flag_if_due)

    async def _save(self, room: Room, new: Table) -> bool:
        """Returns False if the database held something newer, which the room then shows instead."""
        if new.seats is not room.table.seats:
            await self.rooms.refresh_names(room, new)
        try:
            saved = await self._store.replace(room.table, new)
        except StorageError:
            self._uptime.note_failed_write()
            raise
        room.table = saved or await self.rooms.stored_table(new.id)
        room.call_off()
        self._schedule(room)
        room.wake_watchers()
        return saved is not None

    def _schedule(self, room: Room) -> None:
        """Set going whatever the table is waiting for, if that is not under way."""
        table = room.table
        if room.reply is None and table.computer_level is not None:
            room.reply = self._tasks.spawn(self._reply(room, table))
        if room.flag_timer is None and table.clock is not None and (deadline_ms := table.deadline_ms) is not None:
            delay_s = (deadline_ms - now_ms() + 1) / 1000
            room.flag_timer = asyncio.get_running_loop().call_later(delay_s, self._flag_soon, room)

    def _flag_soon(self, room: Room) -> None:
        self._tasks.spawn(self._flag(room))

    async def _flag(self, room: Room) -> None:
        try:
            await self.change(room, play.flag_if_due)
        except BanmenError:
            await asyncio.sleep(_RETRY_S)
        if room.flag_timer is not None:  # it fired early, or the write failed
            room.flag_timer.cancel()
            room.flag_timer = None
            self._schedule(room)

    async def _reply(self, room: Room, table: Table) -> None:
        while room.table is table:
            try:
                await self.move(room, COMPUTER, play.Move(await self._computer.choose_move(table), table.game.ply))
            except (BanmenError, WorkerError) as error:
                if room.table is table:
                    log.error("The computer could not move in game %s, and will try again: %s", table.id, error)
                    await asyncio.sleep(_RETRY_S)

"""Running the hall's tables: each change is made in turn, saved, and only then announced."""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from banmen.core.errors import BanmenError
from banmen.core.limits import Stop
from banmen.hall import jobs, opening, play
from banmen.hall.table import COMPUTER, Table
from banmen.server.rooms import Room, Rooms
from banmen.store.games import GameStore
from banmen.workers.engines import Engines
from banmen.workers.pool import Pool
from banmen.workers.process import WorkerError

log = logging.getLogger(__name__)

Command = Callable[[Table, int], Table]

_RETRY_S = 2
_MOVES_TO_BUDGET_FOR = 50  # on a short clock the computer's pause shrinks to this share of its time


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Tables:
    def __init__(self, store: GameStore, pool: Pool, engines: Engines) -> None:
        self._store, self._pool, self._engines = store, pool, engines
        self._rooms = Rooms(store)
        self._rng = random.SystemRandom()
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Take up whatever was due when the hall last stopped, and begin compiling the engines."""
        for game_id in await self._store.due():
            try:
                await self.get(game_id)
            except BanmenError as error:
                log.error("Game %s cannot be resumed: %s", game_id, error)
        self._spawn(self._warm_up())

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        for room in self._rooms.all():
            _call_off(room)

    async def create(self, request: opening.NewGame, player: str) -> Table:
        table = opening.open_table(request, player, levels=self._engines.levels, rng=self._rng, now_ms=now_ms())
        await self._store.add(table)
        self._schedule(self._rooms.add(table))
        return table

    async def get(self, game_id: str) -> Table:
        return (await self._room(game_id)).table

    async def change(self, game_id: str, command: Command) -> Table:
        """Apply a command of the hall. The table that this returns is on the disk."""
        room = await self._room(game_id)
        async with room.lock:
            while True:
                now = now_ms()
                flagged = play.flag_if_due(room.table, now)
                new = command(room.table, now) if flagged is room.table else flagged
                if new is room.table:
                    return new
                done = new is not flagged
                if not await self._store.replace(room.table, new):
                    new, done = await self._rooms.stored_table(game_id), False
                room.table = new
                _call_off(room)
                self._schedule(room)
                room.wake_watchers()
                if done:
                    return new

    async def move(self, game_id: str, player: str, move: play.Move) -> Table:
        table, deal = await self.get(game_id), None
        if play.needs_deal(table, player, move):
            job = jobs.deal(table, move.move, self._rng)
            slow = table.kind.deal_is_slow(table.game)
            deal = await self._pool.run(job, live=True) if slow else jobs.run(job, Stop())
        return await self.change(game_id, lambda table, now: play.play(table, player, move, now, deal))

    async def aid(self, game_id: str, player: str, name: str, ply: int) -> Any:
        """Answer a question about a position. The game is marked as aided first."""
        job = jobs.aid(await self.get(game_id), name, ply)
        await self.change(game_id, lambda table, now: play.take_aid(table, player, name, now))
        return await self._pool.run(job, live=False)

    @asynccontextmanager
    async def watch(self, game_id: str) -> AsyncIterator[tuple[Room, asyncio.Event]]:
        """A game's room, and an event that is set now and whenever its table changes."""
        room, changed = await self._room(game_id), asyncio.Event()
        changed.set()
        room.watchers.add(changed)
        try:
            yield room, changed
        finally:
            room.watchers.discard(changed)
            # Everyone has left, so the computer stops until someone looks again, unless a clock would punish that.
            if not room.watchers and room.table.clock is None and not room.lock.locked():
                _call_off(room)

    async def _room(self, game_id: str) -> Room:
        room = await self._rooms.get(game_id)
        self._schedule(room)
        return room

    def _schedule(self, room: Room) -> None:
        """Set going whatever the table is waiting for, if that is not under way."""
        table = room.table
        if room.reply is None and table.computer_level is not None:
            room.reply = self._spawn(self._reply(table))
        if room.flag_timer is None and table.clock is not None and table.clock.deadline_ms is not None:
            delay_s = (table.clock.deadline_ms - now_ms() + 1) / 1000
            room.flag_timer = asyncio.get_running_loop().call_later(delay_s, lambda: self._spawn(self._flag(room)))

    async def _flag(self, room: Room) -> None:
        try:
            await self.change(room.table.id, play.flag_if_due)
        except BanmenError:
            await asyncio.sleep(_RETRY_S)
        if room.flag_timer is not None:  # it fired early, or the write failed
            room.flag_timer.cancel()
            room.flag_timer = None
            self._schedule(room)

    async def _reply(self, table: Table) -> None:
        pause_s = jobs.REPLY_PAUSE_S
        if table.clock is not None and table.to_act is not None:
            pause_s = min(pause_s, table.clock.remaining_ms[table.to_act] / 1000 / _MOVES_TO_BUDGET_FOR)
        not_before = time.monotonic() + pause_s
        while True:
            try:
                job = await self._engines.runnable(jobs.computer_move(table, self._rng))
                choice = await self._pool.run(job, live=True)
                await asyncio.sleep(not_before - time.monotonic())
                await self.move(table.id, COMPUTER, play.Move(choice, table.game.ply))
                return
            except (BanmenError, WorkerError) as error:
                if (await self.get(table.id)).version != table.version:
                    return
                log.error("The computer could not move in game %s, and will try again: %s", table.id, error)
                await asyncio.sleep(_RETRY_S)

    async def _warm_up(self) -> None:
        await self._engines.warm_up()
        for room in self._rooms.all():
            if room.reply is not None:
                room.wake_watchers()

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _call_off(room: Room) -> None:
    """Stop what was scheduled for the table as it was."""
    if room.reply is not None and room.reply is not asyncio.current_task():
        room.reply.cancel()
    if room.flag_timer is not None:
        room.flag_timer.cancel()
    room.reply = room.flag_timer = None

"""The computer as a player, and the other slow work that a table hands to the workers."""

import asyncio
import random
import time
from typing import Any

from banmen.core.limits import Stop
from banmen.hall import jobs
from banmen.hall.table import Table
from banmen.workers.engines import Engines
from banmen.workers.pool import Pool

_MOVES_TO_BUDGET_FOR = 50  # on a short clock the computer's pause shrinks to this share of its time


class Computer:
    def __init__(self, pool: Pool, engines: Engines) -> None:
        self.pool, self.engines = pool, engines
        self.rng = random.SystemRandom()

    async def choose_move(self, table: Table) -> str:
        pause_s = jobs.REPLY_PAUSE_S
        if table.clock is not None and table.to_act is not None:
            pause_s = min(pause_s, table.clock.remaining_ms[table.to_act] / 1000 / _MOVES_TO_BUDGET_FOR)
        not_before = time.monotonic() + pause_s
        job = await self.engines.runnable(jobs.computer_move(table, self.rng))
        move: str = await self.pool.run(job, live=True)
        await asyncio.sleep(not_before - time.monotonic())
        return move

    async def deal(self, table: Table, move: str) -> Any:
        job = jobs.deal(table, move, self.rng)
        return await self.pool.run(job, live=True) if table.kind.deal_is_slow(table.game) else jobs.run(job, Stop())

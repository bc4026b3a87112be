"""A bounded pool of worker processes, started when needed and ended when idle."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from typing import Any, Protocol

from banmen.hall.jobs import Job
from banmen.workers.process import Worker, WorkerDiedError

log = logging.getLogger(__name__)

_IDLE_S = 300


class Runner(Protocol):
    def backlog(self, *, live: bool) -> int: ...
    async def run(self, job: Job, *, live: bool) -> Any: ...
    async def close(self) -> None: ...


class Pool:
    """Live moves go first. With two or more workers, other jobs always leave one free for them."""

    def __init__(self, size: int, idle_s: float = _IDLE_S) -> None:
        self._size, self._idle_s = size, idle_s
        # Both are keyed by whether the job is for a live game.
        self._busy = {True: 0, False: 0}
        self._waiting: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        self._chores: set[asyncio.Task[None]] = set()

    def backlog(self, *, live: bool) -> int:
        """How many jobs of one sort are waiting for a worker."""
        return len(self._waiting[live])

    async def run(self, job: Job, *, live: bool) -> Any:
        """The job's result. Cancelling this stops the job; if its worker dies, another does it again."""
        for _ in range(self._size + 1):  # every idle worker may have died
            try:
                return await self._attempt(job, live)
            except WorkerDiedError as error:
                log.warning("%s Its job is being done again.", error)
        return await self._attempt(job, live)

    async def close(self) -> None:
        """End the workers. Running jobs must have been cancelled."""
        while self._chores or self._idle:
            for worker in list(self._idle):
                self._retire(worker)
            await asyncio.gather(*self._chores)
            await asyncio.sleep(0)

    async def _attempt(self, job: Job, live: bool) -> Any:
        await self._take_place(live)
        worker = None
        try:
            worker = self._wake_idle() or await Worker.start()
            return await worker.ask({"job": vars(job)})
        finally:
            self._start_chore(self._release(worker, live))

    async def _release(self, worker: Worker | None, live: bool) -> None:
        if worker is not None:
            if await worker.make_ready():
                self._idle[worker] = asyncio.get_running_loop().call_later(self._idle_s, self._retire, worker)
            else:
                await worker.end()
        self._give_place_back(live)

    async def _take_place(self, live: bool) -> None:
        place = asyncio.get_running_loop().create_future()
        self._waiting[live].append(place)
        self._hand_out_places()
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():  # it was granted in the same instant
                self._give_place_back(live)
            raise

    def _give_place_back(self, live: bool) -> None:
        self._busy[live] -= 1
        self._hand_out_places()

    def _hand_out_places(self) -> None:
        for live, most in ((True, self._size), (False, max(1, self._size - 1))):
            waiting = self._waiting[live]
            while waiting and self._busy[live] < most and sum(self._busy.values()) < self._size:
                place = waiting.popleft()
                if not place.cancelled():
                    self._busy[live] += 1
                    place.set_result(None)

    def _wake_idle(self) -> Worker | None:
        if not self._idle:
            return None
        worker, timer = self._idle.popitem()  # the last used, whose engine is loaded
        timer.cancel()
        return worker

    def _retire(self, worker: Worker) -> None:
        self._idle.pop(worker).cancel()
        self._start_chore(worker.end())

    def _start_chore(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

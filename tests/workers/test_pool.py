import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import psutil
import pytest

from banmen import BanmenError
from banmen.hall.jobs import Job
from banmen.workers.engines import Engines
from banmen.workers.pool import Pool

MOVE = Job("move", "reversi", {}, [], 1)
OPENINGS = {"d3", "c4", "f5", "e6"}
# Too crowded for a no-guess board: it works for seconds, deaf to a stop, before it gives up.
ENDLESS = Job("deal", "mines", {"width": 100, "height": 100, "mines": 7000, "first_click": "no-guess"}, [], "open 5,5")


def workers():
    found = []
    for child in psutil.Process().children():
        try:
            found += [child] if "banmen.workers.child" in child.cmdline() else []
        except psutil.Error:
            continue
    return found


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def with_pool(size, scenario, **options):
    @asynccontextmanager
    async def pool():
        made = Pool(size, **options)
        try:
            yield made
        finally:
            await made.close()

    async def run():
        async with pool() as made:
            await scenario(made)

    asyncio.run(run())
    assert workers() == []


def test_many_jobs_share_a_bounded_number_of_workers():
    async def scenario(pool):
        assert set(await asyncio.gather(*(pool.run(MOVE, live=True) for _ in range(20)))) <= OPENINGS
        assert len(workers()) == 2

    with_pool(2, scenario)


def test_live_moves_go_before_other_jobs():
    async def scenario(pool):
        order = []

        async def job(name, live):
            await pool.run(MOVE, live=live)
            order.append(name)

        await asyncio.gather(job("first", False), job("second", False), job("live", True))
        assert order == ["first", "live", "second"]

    with_pool(1, scenario)


def test_other_jobs_leave_a_worker_free_and_can_be_called_off():
    async def scenario(pool):
        slow = [asyncio.create_task(pool.run(ENDLESS, live=False)) for _ in range(3)]
        await until(workers)
        (busy,) = workers()
        assert await pool.run(MOVE, live=True) in OPENINGS
        assert not slow[0].done()
        for task in slow:
            task.cancel()
        await until(lambda: busy not in workers())
        assert await pool.run(MOVE, live=False) in OPENINGS

    with_pool(2, scenario)


def test_a_killed_worker_is_replaced_and_its_job_redone():
    async def scenario(pool):
        job = asyncio.create_task(pool.run(MOVE, live=True))
        await until(workers)
        (victim,) = workers()
        victim.kill()
        assert await job in OPENINGS
        assert [worker.pid for worker in workers()] != [victim.pid]

    with_pool(1, scenario)


def test_a_refusal_keeps_its_code_and_idle_workers_end():
    async def scenario(pool):
        with pytest.raises(BanmenError) as refusal:
            await pool.run(Job("aid", "mines", {}, [], "loss"), live=False)
        assert refusal.value.code == "not-lost"
        await until(lambda: not workers())

    with_pool(1, scenario, idle_s=0.05)


def test_without_its_engine_a_game_keeps_its_gentle_levels(caplog):
    async def scenario():
        engines = Engines([SimpleNamespace(name="reversi", engine="no_such_engine")])
        assert engines.warming_up("reversi")
        await engines.warm_up()
        assert (engines.warming_up("reversi"), engines.levels["reversi"]) == (False, (1, 2, 3))

    asyncio.run(scenario())
    assert "cannot run here" in caplog.text

"""Each part of a cluster fails during play across two servers."""

import time
from contextlib import contextmanager

import psutil
import pytest
from redis import Redis

from tests.cluster.player import Player
from tests.hall_process import BanmenProcess
from tests.server.visitor import Visitor, problem, receive, seated

pytestmark = pytest.mark.slow

LONG_CLOCK = {"initial_s": 600}


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def goes_on(players, moves=4):
    before = [len(player.shown) for player in players]
    until(lambda: all(len(player.shown) >= ply + moves for player, ply in zip(players, before, strict=True)))


@pytest.fixture
def during_play(person):
    """Around a fault: games go on through it, nothing that was shown is lost or doubled, and clocks fall."""

    @contextmanager
    def around_fault():
        players, views = [], []
        for _ in range(3):
            ann, bob = person(), person()[::-1]
            views.append(seated(ann[0], bob[0], "gomoku", settings={"size": 19}, clock=LONG_CLOCK))
            players += Player(ann, ann[0].look(views[-1])), Player(bob, views[-1])
        ann = person()
        players.append(Player(ann, ann[0].create("reversi", "computer", color="black", clock=LONG_CLOCK)))
        for player in players:
            player.start()
        goes_on(players, 2)
        # Server a alone knows of the first of these, and only b has a socket to the second.
        unwatched, watched = (ann[0].move(ann[0].create(clock={"initial_s": 2}), "f5", "d6") for _ in range(2))
        try:
            with ann[1].socket(watched) as socket:
                receive(socket)
                yield players
                goes_on(players)
                assert receive(socket, lambda frame: frame["outcome"])["outcome"]["reason"] == "time"
            until(lambda: unwatched["id"] in [game["id"] for game in ann[1].get("games", status="finished")["games"]])
        finally:
            for player in players:
                player.done.set()
            for player in players:
                player.join()
        for player in players:
            stored = ann[1].look(player.view)["moves"]
            assert (stored[: len(player.shown)], player.contradictions) == (player.shown, [])
            assert all(stored[ply] == move for ply, move in player.sent.items() if ply < len(stored))

    return around_fault


def test_a_server_is_killed(during_play, cluster):
    try:
        with during_play():
            cluster.a.kill()
    finally:
        cluster.a.start()


def test_redis_is_restarted_empty(during_play, redis, person):
    (ann, _), (_, bob) = person(), person()
    challenge = ann.create(opponent="friend", listed=True)
    with ann.socket(challenge), during_play() as players:
        redis.stop()
        try:
            goes_on(players, 2)
        finally:
            redis.start()
        until(lambda: [game["id"] for game in bob.get("lobby")["challenges"]] == [challenge["id"]])
        with Redis.from_url(redis.url) as client:
            until(lambda: client.exists("banmen:workers"))
            until(lambda: client.keys("banmen:claim:*") and "cmdstat_blpop" in client.info("commandstats"))


def test_postgresql_crashes_and_no_clock_is_charged_for_it(during_play, postgres, person):
    ann, ann_at_b = person()
    with during_play():
        view = ann.move(ann.create(clock={"initial_s": 4}), "f5", "d6")
        postgres.stop()
        try:
            assert problem(ann_at_b.post(f"games/{view['id']}/moves", move="c3", ply=2)) == (503, "storage-failed")
            until(lambda: ann.http.get("/healthz").status_code == 503)
            time.sleep(4.5)
        finally:
            postgres.start()
        assert ann_at_b.move(view, "c3")["clock"]["remaining_ms"][0] > 1000


@pytest.mark.parametrize("victim", ["one of two workers", "the only worker"])
def test_a_worker_is_killed_in_mid_search(during_play, cluster, redis, person, start_server, victim):
    engines = {"BANMEN_ENGINES": "on"}
    cluster.worker.stop()
    doomed, spare = BanmenProcess("worker", *cluster.options, env=engines), cluster.worker
    ann = Visitor(start_server(*cluster.options, env=engines))
    try:
        with ann.http, Redis.from_url(redis.url) as client, during_play() as players:
            players[-1].paused.set()  # so that the next job to be claimed is this one
            until(lambda: not client.keys("banmen:turn:*"))
            client.delete(*client.keys("banmen:claim:*"), "none")
            view = ann.move(ann.create(opponent="computer", level=8, color="black"), "f5")
            until(lambda: client.keys("banmen:claim:*"))
            family = [main := psutil.Process(doomed.process.pid), *main.children()]
            for process in family:
                process.kill()
            assert ann.look(view)["ply"] == 1
            if victim == "one of two workers":
                spare.start()
            players[-1].paused.clear()
            assert ann.wait_for(view, lambda view: view["to_act"] == [0], 300)["ply"] == 2
    finally:
        doomed.kill()
        if spare.process.poll() is not None:
            spare.start()

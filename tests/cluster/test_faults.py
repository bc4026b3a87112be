"""Each part of a cluster fails during play across two servers."""

import time
from contextlib import closing, contextmanager

import psutil
import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosedError

from tests.cluster.conftest import CLAIM_AFTER_S
from tests.cluster.player import Player
from tests.cluster.relay import Relay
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


def allow(players, moves):
    furthest = max(player.last_ply for player in players)
    for player in players:
        player.last_ply = furthest + moves


def goes_on(players, moves=4):
    allow(players, moves)
    until(lambda: all(player.view["ply"] >= player.last_ply or player.view["outcome"] for player in players))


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
        unwatched, watched = (ann[0].move(ann[0].create(clock={"initial_s": 4}), "f5", "d6") for _ in range(2))
        try:
            players.append(watcher := Player(ann[::-1], watched))
            watcher.start()
            allow(players[:-1], 8)
            until(lambda: watcher.shown)
            assert watcher.view["outcome"] is None
            yield players[:-1]
            goes_on(players[:-1])
            assert until(lambda: watcher.view["outcome"])["reason"] == "time"
            until(lambda: unwatched["id"] in [game["id"] for game in ann[1].get("games", status="finished")["games"]])
        finally:
            for player in players:
                player.done.set()
            for player in players:
                player.join()
        # Only the computer's game can have ended, and only on the board.
        assert [player.view["outcome"] for player in players[:-2]] == [None] * 6
        assert (players[-2].view["outcome"] or {}).get("reason") != "time"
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
            bob.move(bob.create(opponent="computer", color="black"), "f5")
            until(lambda: "cmdstat_blpop" in client.info("commandstats"))  # which only a worker at a job calls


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


def test_a_server_that_alone_is_cut_off_wrongs_none_of_its_players(cluster, postgres, redis, start_server, person):
    _, url, _, _ = cluster.options
    with Relay(postgres.port) as to_postgres, Relay(redis.port) as to_redis:
        options = ("--database-url", url.replace(f":{postgres.port}/", f":{to_postgres.port}/"))
        bob = Visitor(start_server(*options, "--redis-url", f"redis://127.0.0.1:{to_redis.port}/0"))
        ann, _ = person()
        view = bob.move(ann.move(seated(ann, bob), "f5"), "d6")
        with closing(bob.http), bob.socket(view) as socket:
            to_redis.cut()
            time.sleep(CLAIM_AFTER_S + 1)
            assert problem(ann.post(f"games/{view['id']}/claim")) == (409, "cannot-claim")
            to_postgres.cut()
            with pytest.raises(ConnectionClosedError, match="4503"):
                receive(socket, lambda frame: False)


def test_workers_are_killed_in_mid_search(during_play, cluster, redis, start_server):
    """The other worker finishes the first one's search, and the server that of the last."""
    engines = {"BANMEN_ENGINES": "on", "BANMEN_WORKERS": "1"}
    workers = [cluster.worker, BanmenProcess("worker", *cluster.options, env=engines)]
    server = start_server(*cluster.options, env=engines)
    ann, client = Visitor(server), Redis.from_url(redis.url)

    def kill_the_searcher(view):
        while True:  # until a search has been caught before it ended
            known = set(client.keys("banmen:claim:*"))
            ply = (view := ann.move(view, view["legal"][0]))["ply"]
            claim = until(lambda known=known: set(client.keys("banmen:claim:*")) - known).pop()
            searcher = psutil.Process(int(client.get(claim).split()[-1]))
            searcher.suspend()
            time.sleep(0.7)
            if ann.look(view)["ply"] == ply:
                break
            searcher.resume()
            view = ann.wait_for(view, lambda view: view["to_act"] == [0])
        main = searcher.parent()
        for process in (main, *main.children()):
            process.kill()
        return ply

    try:
        with ann.http, client, during_play() as players:
            until(lambda: players[-1].view["ply"] >= players[-1].last_ply)  # so that there is no other job
            # This level searches by the clock, so that on no machine is it too quick to be caught.
            view = ann.create(opponent="computer", level=8, color="black")
            for is_last in (False, True):
                client.config_resetstat()
                ply = kill_the_searcher(view)
                view = ann.wait_for(view, lambda view: view["to_act"] == [0], 300)
                assert view["ply"] == ply + 1
                assert is_last or client.info("commandstats")["cmdstat_lpush"]["calls"] >= 2
                assert bool(client.exists("banmen:workers")) != is_last
    finally:
        for worker in workers:
            worker.kill()
        cluster.worker.start()

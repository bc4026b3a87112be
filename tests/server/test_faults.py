"""The hall is killed, frozen, starved of disk and kept waiting, and loses nothing."""

import socket as sockets
import sys
import threading
import time
from contextlib import suppress

import httpx
import psutil
import pytest

from tests.server.visitor import problem, receive, seated, send

pytestmark = pytest.mark.slow


def clocked(visitor, seconds):
    return visitor.move(visitor.create(clock={"initial_s": seconds}), "f5", "d6")


def test_sigkill_in_mid_play_loses_no_acknowledged_move(start_server, visit):
    hall = start_server()
    players = [visit(hall) for _ in range(4)]
    acknowledged = [player.create("mines") for player in players]

    def keep_playing(index):
        with suppress(httpx.TransportError):
            for ply in range(5000):
                acknowledged[index] = players[index].move(acknowledged[index], f"flag {ply % 9},{ply % 7}")

    threads = [threading.Thread(target=keep_playing, args=(index,)) for index in range(4)]
    for thread in threads:
        thread.start()
    while min(view["ply"] for view in acknowledged) < 30 and all(thread.is_alive() for thread in threads):
        time.sleep(0.01)
    hall.kill()
    for thread in threads:
        thread.join()
    hall.start()
    for player, view in zip(players, acknowledged, strict=True):
        moves = player.look(view)["moves"]
        assert moves[: view["ply"]] == view["moves"]
        assert 30 <= view["ply"] <= len(moves) <= view["ply"] + 1


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_downtime_is_charged_to_nobody_and_the_clock_still_falls(start_server, visit, fault):
    hall = start_server()
    ann, process = visit(hall), psutil.Process(hall.process.pid)
    view = ann.wait_for(clocked(ann, 4), lambda view: view["clock"]["remaining_ms"][0] < 2400)
    hall.kill() if fault == "killed" else process.suspend()
    time.sleep(4)
    hall.start() if fault == "killed" else process.resume()
    back = ann.wait_for(view, lambda back: back["version"] > view["version"])
    assert back["outcome"] is None
    assert view["clock"]["remaining_ms"][0] - 500 < back["clock"]["remaining_ms"][0] < 4000
    with ann.socket(view) as socket:
        assert receive(socket, lambda frame: frame["outcome"])["outcome"]["reason"] == "time"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's file size")
def test_a_full_disk_refuses_the_move_and_play_resumes(start_server, visit):
    hall = start_server()
    ann, process = visit(hall), psutil.Process(hall.process.pid)
    view = clocked(ann, 3)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
    assert problem(ann.post(f"games/{view['id']}/moves", move="c3", ply=2)) == (503, "storage-failed")
    time.sleep(4)
    assert ann.look(view)["moves"] == ["f5", "d6"]
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert ann.move(view, "c3")["outcome"] is None
    hall.restart()
    assert ann.look(view)["moves"] == ["f5", "d6", "c3"]


def test_a_move_and_a_time_out_never_both_land(ann):
    views = [clocked(ann, 1) for _ in range(12)]
    for number, view in enumerate(views):
        time.sleep(0.12)
        reply = ann.post(f"games/{view['id']}/moves", move="c3", ply=2)
        views[number] = (view, reply.status_code)
    for view, status in views:
        over = ann.wait_for(view, lambda view: view["outcome"])
        assert (status, over["ply"], over["outcome"]["winner"]) in [(200, 3, "black"), (409, 2, "white")]
    assert views[-1][1] == 409


def test_a_spectator_who_never_reads_delays_nobody(ann, visit, server):
    view = ann.create("mines", settings={"width": 100, "height": 100, "mines": 2000})
    stalled = sockets.socket()
    stalled.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", server.port))
    with visit().socket(view, sock=stalled, max_queue=1, close_timeout=0) as spectator, ann.socket(view) as player:
        for ply in range(800):  # about 14 MB, far more than the sockets' buffers hold
            send(player, type="move", move=f"flag {ply % 100},{ply // 100}", ply=ply)
            receive(player, lambda frame, ply=ply: frame["ply"] > ply)
        frames = 1
        while receive(spectator)["ply"] < 800:
            frames += 1
    assert frames < 800


def test_an_opponents_socket_gives_the_true_game_after_a_restart(start_server, visit):
    hall = start_server()
    ann, bob = visit(hall), visit(hall)
    view = bob.move(ann.move(seated(ann, bob, clock={"initial_s": 600, "increment_s": 5}), "f5"), "d6")
    view = ann.move(view, "c3")
    hall.restart()
    with bob.socket(view) as socket:
        state = receive(socket)
    assert (state["moves"], state["seats"], state["clock"]["running"]) == (view["moves"], [1], 1)
    assert state["clock"]["remaining_ms"][0] == view["clock"]["remaining_ms"][0] > 600_000

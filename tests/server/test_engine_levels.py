"""The hall with its compiled engine, from a cold cache."""

import psutil
import pytest

from banmen import reversi
from tests.server.visitor import receive

pytestmark = pytest.mark.slow

# From the usual start, level 8 plays its first moves quickly.
PAST_THE_OPENING = {"start": str(reversi.Game.from_moves(["f5", "d6", "c3", "d3", "c4", "f4"]).position)}


def test_gentle_levels_play_while_the_engine_warms_up_and_a_killed_worker_costs_nothing(start_server, visit, tmp_path):
    hall = start_server(env={"BANMEN_ENGINES": "on", "BANMEN_CACHE": str(tmp_path)})
    ann, process = visit(hall), psutil.Process(hall.process.pid)
    assert ann.get("hall")["games"]["reversi"]["levels"] == list(range(1, 9))
    strong, gentle = (
        ann.move(ann.create(opponent="computer", level=level, settings=PAST_THE_OPENING), "c5") for level in (8, 3)
    )
    assert strong["computer"] == "warming-up"
    assert ann.wait_for(gentle, lambda view: view["to_act"] == [0])["ply"] == 2

    with ann.socket(strong) as socket:
        strong = receive(socket, lambda frame: frame["to_act"] == [0], seconds=400)
        strong = ann.move(strong, strong["legal"][0])
        assert strong["computer"] == "thinking"
        for worker in process.children():
            worker.kill()
        assert receive(socket, lambda frame: frame["ply"] == 4)["to_act"] == [0]

    hurried = ann.create(opponent="computer", level=8, clock={"initial_s": 12}, settings=PAST_THE_OPENING)
    with ann.socket(hurried) as socket:
        for _ in range(18):  # at its usual second a move, the computer would lose on time
            hurried = receive(
                socket, lambda frame, last=hurried: frame["to_act"] != [1] and frame["ply"] >= last["ply"]
            )
            if hurried["outcome"] is not None:
                break
            hurried = ann.move(hurried, hurried["legal"][0])
    assert hurried["outcome"] is None or hurried["outcome"]["reason"] == "no-moves"

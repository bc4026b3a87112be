"""What holds for the review of any game, by either analyser."""

import json
from dataclasses import asdict, replace

import pytest

from banmen import BanmenError, IllegalMoveError, Record, RecordError, SettingsError, Stop, coach
from banmen.coach.reviewing import review_step
from banmen.games import KINDS
from tests.coach.games import before, duel, ending, reviewed, sweep

GAMES = {
    "reversi": lambda: ending(1),
    "renju": lambda: duel("gomoku", 2, rule="renju"),
    "swap2": lambda: duel("gomoku", 3, opening="swap2", rule="standard"),
    "mines": lambda: sweep(1),
}
QUICK_AND_FULL = [(name, True) for name in GAMES] + [
    pytest.param((name, False), marks=pytest.mark.slow) for name in ("reversi", "renju")
]
UNCOUNTED = ("forced", "imposed", "unjudged")


@pytest.fixture(params=QUICK_AND_FULL, ids=lambda case: f"{case[0]}-{'quick' if case[1] else 'engine'}")
def case(request):
    name, quick = request.param
    return GAMES[name](), reviewed(GAMES[name](), quick), quick


def test_every_move_has_a_judgement_that_fits_its_loss_and_a_playable_line(case):
    game, review, quick = case
    scale = KINDS[game.name].coaching.analyser(True).scale
    assert review.quick == (quick and game.name != "mines")
    assert [move.move for move in review.moves] == game.moves
    assert len(review.graph) == game.ply + 1
    for move in review.moves:
        if move.judgement in ("best", *UNCOUNTED):
            assert (move.best, move.loss) == (move.move, 0)
        else:
            reached = sum(move.loss >= least for least in (0, scale.inaccuracy, scale.mistake, scale.blunder))
            # In Gomoku the odds and the short wins may make it worse.
            earned = ["good", "inaccuracy", "mistake", "blunder"][reached - 1 :]
            assert move.judgement in (earned if game.name == "gomoku" else earned[:1])
            assert (move.best != move.move, move.loss >= 0) == (True, True)
        position = before(game, move.ply)
        assert (position.seat, move.line[0]) == (move.seat, move.best)
        if getattr(position, "swap2_step", None) is None:
            assert [position.play(step) for step in move.line] == list(move.line)


def test_the_summary_follows_from_the_moves(case):
    _, review, _ = case
    for side in review.sides:
        own = [move for move in review.moves if move.seat == side.seat and move.judgement not in UNCOUNTED]
        assert sum(vars(side.counts).values()) == len(own)
        assert side.mean_loss == pytest.approx(sum(move.loss for move in own) / len(own), abs=1e-4)
        assert (side.accuracy == 100) == (side.mean_loss == side.counts.blunder == side.counts.inaccuracy == 0)
    errors = {move.ply for move in review.moves if move.judgement in ("mistake", "blunder")}
    assert errors
    assert errors <= {exercise.ply for exercise in review.exercises}
    assert 1 <= len(review.turning_points) <= 3
    assert all("None" not in point.text for point in review.turning_points)


def test_an_exercise_takes_the_best_move_and_not_the_error(case):
    game, review, quick = case
    exercise = review.exercises[-1]
    position = before(game, exercise.ply)
    assert coach.attempt(position, exercise.best, quick=quick).correct
    assert not coach.attempt(position, exercise.move, best=exercise.best, quick=quick).correct
    assert position.ply == exercise.ply


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_steps_through_json_give_the_same_review(name):
    game, done = GAMES[name](), []
    step = review_step(game.record(), None, quick=True, stop=Stop(), seconds=0)
    while step.review is None:
        done.append(step.done)
        step = review_step(game.record(), json.loads(json.dumps(step.work)), quick=True, stop=Stop(), seconds=0)
    assert done == list(range(1, game.ply))
    assert step.review == reviewed(game)


def first_step(record, work=None, stop=None):
    return review_step(record, work, quick=True, stop=stop or Stop(), seconds=0)


def test_work_on_another_game_is_not_used_and_a_stopped_search_is_not_kept():
    record, stopped = Record("reversi", moves=["f5", "d6", "c3"]), Stop()
    work = first_step(record).work
    assert first_step(record, work).done == 2
    assert first_step(replace(record, moves=["f5", "d6", "c4"]), work).done == 1
    stopped.set()
    assert first_step(record, work, stopped).done == 1


@pytest.mark.parametrize("damage", [None, "text", [], [1, 2], {}, float("nan"), 1e300, -7])
def test_damaged_work_is_refused_or_harmless(damage):
    record = Record("reversi", moves=["f5", "f4"])
    work, refusals = first_step(record).work, set()
    (row,) = work["findings"]
    rows = [[*row[:place], damage, *row[place + 1 :]] for place in range(len(row))]
    rows += [[row[0], [*row[1][:place], damage, *row[1][place + 1 :]], *row[2:]] for place in range(len(row[1]))]
    for damaged in [damage, work | {"findings": damage}, *(work | {"findings": [row]} for row in rows)]:
        try:
            json.dumps(asdict(first_step(record, damaged)), allow_nan=False)
        except BanmenError as error:
            refusals.add(error.code)
    assert refusals == {"invalid-work"}


def test_imposed_moves_are_not_counted():
    moves = ["f5", "f6", "e6", "f4", "g7"]
    free, imposed = (coach.review(Record("reversi", {"imposed": count}, moves), quick=True) for count in (None, 5))
    assert free.exercises[-1].move == "g7"
    assert {move.judgement for move in imposed.moves} == {"imposed"}
    assert ([side.accuracy for side in imposed.sides], imposed.turning_points) == ([None, None], [])
    assert imposed.graph == free.graph


@pytest.mark.parametrize("name", KINDS)
def test_a_game_without_moves_has_an_empty_review(name):
    review = coach.review(Record(name), quick=True)
    assert (review.moves, len(review.graph), review.sides[0].accuracy) == ([], 1, None)


def test_bad_input_is_named():
    with pytest.raises(RecordError, match="Move 2: f5 is occupied"):
        coach.review(Record("reversi", moves=["f5", "f5"]))
    with pytest.raises(RecordError, match="Move 2: There is no layout"):
        coach.review(Record("mines", moves=["flag 0,0", "open 3,3"]))
    with pytest.raises(SettingsError, match="imposed"):
        coach.review(Record("reversi", {"imposed": "many"}))
    with pytest.raises(RecordError, match="without its mines"):
        coach.analyse(Record("mines", {"width": 3, "height": 2, "mines": 1, "start": ["1..", "..."]}))
    with pytest.raises(TypeError):
        coach.review("f5d6")
    with pytest.raises(IllegalMoveError):
        coach.attempt(Record("reversi"), "a1")


def test_the_quick_analyser_stands_in_where_numba_cannot_load(monkeypatch):
    def fail():
        raise BanmenError("No Numba.", code="no-engine")

    monkeypatch.setattr("banmen.reversi.engine.analyser._engine", fail)
    assert coach.review(Record("reversi", moves=["f5"])).quick

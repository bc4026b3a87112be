import json

import pytest

from banmen import SettingsError, coach, formats
from banmen.hall import agreements, play, seating, stored, views
from banmen.hall.seating import TimeControl
from banmen.hall.table import OfferKind
from tests.hall.tables import after, between_friends, opened, seen

GIVEN = {"reversi": 8, "gomoku": 6}


def moved(table, count, now_ms=2000):
    for _ in range(count):
        table = after(table, table.game.legal_moves()[0], now_ms=now_ms)
    return table


@pytest.mark.parametrize("game", GIVEN)
def test_a_game_begins_after_a_start_that_cannot_be_taken_back(game):
    table = opened(game, "computer", even_start=True)
    view = seen(table)
    assert (view.even_start, view.given_plies, view.ply, view.aids) == (True, GIVEN[game], GIVEN[game], ())
    assert (view.seats, view.to_act, "undo" in view.actions) == ([0], [0], False)
    assert play.undo(moved(table, 2), "ann", None, 3000).game.moves == view.moves
    assert opened(game, "computer", even_start=True, seed=1).game.moves != view.moves


def test_no_clock_runs_and_either_may_abort_until_both_have_moved():
    table = between_friends(even_start=True, clock=TimeControl(60, 5))
    for _ in range(2):
        assert (table.clock.running, agreements.can_abort(table)) == (None, True)
        table = moved(table, 1)
    assert (table.clock.running, agreements.can_abort(table)) == (0, False)
    table = agreements.offer(table, "ann", OfferKind.TAKEBACK, None, 2000, next_id="x")
    table = agreements.offer(table, "bob", OfferKind.TAKEBACK, None, 2000, next_id="x")
    assert (table.game.ply, table.clock.running, table.clock.remaining_ms) == (8, None, (60_000, 60_000))
    assert "takeback" not in seen(table).actions


@pytest.mark.parametrize("game", GIVEN)
def test_a_rematch_draws_another_start(game):
    first = play.resign(between_friends(game, even_start=True), "ann", 3000)
    again = seating.rematch_of(stored.load(json.loads(json.dumps(stored.dump(first)))), "next", 4000)
    assert (seen(again).even_start, again.given_plies, seen(again).seats) == (True, GIVEN[game], [1])
    assert again.game.key() != first.game.key()
    assert (again.under_way, len(again.times_ms)) == (False, GIVEN[game])


def test_no_rematch_repeats_the_last_start():
    first = play.resign(between_friends("gomoku", even_start=True), "ann", 3000)
    starts = {tuple(seating.rematch_of(first, f"next{number}", 4000).game.moves) for number in range(1000)}
    assert len(starts) > 90
    assert tuple(first.game.moves) not in starts


def test_its_record_keeps_the_start_out_of_a_review():
    record = views.record(moved(opened(even_start=True), 2))
    (read,) = formats.read(formats.write(record, "sgf"))
    assert [move.judgement == "imposed" for move in coach.review(read, quick=True).moves] == [True] * 8 + [False] * 2


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"moves": ["f5"]}, "not from both"),
        ({"opponent": "friend", "rated": True, "clock": TimeControl(60)}, "standard board and start"),
        ({"game": "mines"}, "no even starts"),
        ({"game": "gomoku", "settings": {"size": 9}}, "15x15"),
    ],
)
def test_what_cannot_have_one_is_refused(request_, words):
    with pytest.raises(SettingsError, match=words):
        opened(even_start=True, **request_)

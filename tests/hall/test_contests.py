import random
from datetime import UTC, datetime

import pytest

from banmen import BanmenError, Reason
from banmen.hall import contests, play, statistics, views
from banmen.hall.contests import Board, Race
from tests.hall.tables import after, seen

BOARD = Board("mines", {"width": 5, "height": 1, "mines": 2, "rows": ["..*.*"]}, "open 0,0")
LATE = int(datetime(2027, 1, 1, 23, 59, tzinfo=UTC).timestamp() * 1000)


def daily():
    return contests.daily_entry(contests.daily_contest("mines", LATE), BOARD, "ann", random.Random(0), LATE)


def test_a_daily_board_is_named_by_its_utc_day():
    assert [contests.daily_contest("mines", LATE + ms).id[-10:] for ms in (0, 60_000)] == ["2027-01-01", "2027-01-02"]


def test_a_lost_daily_game_is_shown_whole_only_once_nobody_can_be_playing():
    lost = after(daily(), "flag 3,0", "open 2,0", now_ms=LATE)
    assert (seen(lost).board, seen(lost).details.wrong_flags) == (["01*F."], [])
    assert play.flag_if_due(lost, lost.contest.until_ms - 1) is lost
    shown = play.flag_if_due(lost, lost.contest.until_ms)
    assert (seen(shown, "bob").board, views.record(shown).settings["rows"]) == (["01*F*"], ["..*.*"])


def test_an_attempt_ends_before_its_board_is_shown():
    closed = play.flag_if_due(daily(), LATE + 61 * 60_000)
    assert (closed.outcome.reason, closed.sealed) == (Reason.TIME, True)


def test_only_a_first_attempt_has_a_best_time():
    won = after(daily(), "open 3,0", now_ms=LATE + 1234)
    assert statistics.best_time(won) == ("daily-mines-2027-01-01", 1234)
    assert statistics.best_time(after(contests.as_repeat(daily()), "open 3,0", now_ms=LATE)) is None


def test_a_race_takes_two_to_eight_and_waits_for_its_countdown():
    race = Race("r", BOARD, ("ann",))
    with pytest.raises(BanmenError, match="at least two"):
        contests.start_race(race, "ann", random.Random(0), 0)
    for number in range(7):
        race = contests.join_race(race, f"racer{number}")
    with pytest.raises(BanmenError, match="room for 8"):
        contests.join_race(race, "ninth")
    race, tables = contests.start_race(contests.leave_race(race, "ann"), "racer0", random.Random(0), 0)
    assert [table.game.board for table in tables] == [["01..."]] * 7
    with pytest.raises(BanmenError, match="not begun"):
        after(tables[0], "open 3,0", now_ms=race.starts_ms - 1)
    assert after(tables[0], "open 3,0", now_ms=race.starts_ms + 5).result.time_ms == 5

"""One board for several people: a race, or the board of the day. Each plays it at a sealed table of their own."""

import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from banmen.games import KINDS
from banmen.hall.opening import KNOWN_POSITION
from banmen.hall.refusals import ConflictError, NotAllowedError
from banmen.hall.steps import advance
from banmen.hall.table import Contest, Opponent, Seat, Table, new_id

MOST_RACERS = 8
_COUNTDOWN_MS = 4000
_HOUR_MS = 3600 * 1000
_DAY_MS = 24 * _HOUR_MS


@dataclass(frozen=True)
class Board:
    """What every entrant is given."""

    game: str
    settings: dict[str, Any]
    """All of them, the hidden ones too."""
    first_move: str


@dataclass(frozen=True)
class Race:
    id: str
    board: Board
    players: tuple[str, ...]
    """The first is the host."""
    version: int = 0
    starts_ms: int | None = None
    tables: tuple[str, ...] = ()
    """Once it has started, each player's table."""


def join_race(race: Race, player: str) -> Race:
    if player in race.players:
        return race
    _check_not_started(race)
    if len(race.players) == MOST_RACERS:
        raise ConflictError(f"A race has room for {MOST_RACERS}; you can watch.", code="seats-taken")
    return replace(race, version=race.version + 1, players=(*race.players, player))


def leave_race(race: Race, player: str) -> Race:
    """If the host leaves, the next to have come is the host."""
    if player not in race.players:
        return race
    _check_not_started(race)
    return replace(race, version=race.version + 1, players=tuple(other for other in race.players if other != player))


def start_race(race: Race, player: str, rng: random.Random, now_ms: int) -> tuple[Race, list[Table]]:
    """The race, and a table for each racer. They begin together after a countdown, and have an hour."""
    if race.players[:1] != (player,):
        raise NotAllowedError("Only the host can start the race.", code="not-the-host")
    _check_not_started(race)
    if len(race.players) < 2:
        raise ConflictError("A race needs at least two people.", code="too-few-racers")
    starts_ms = now_ms + _COUNTDOWN_MS
    contest = Contest(race.id, "race", starts_ms + _HOUR_MS)
    tables = [_entry(contest, race.board, racer, new_id(rng), starts_ms, now_ms) for racer in race.players]
    return replace(race, version=race.version + 1, starts_ms=starts_ms, tables=tuple(t.id for t in tables)), tables


def daily_contest(game: str, now_ms: int) -> Contest:
    """Days change at midnight UTC. The contest closes an hour later, so that a game begun just before can be ended."""
    day = datetime.fromtimestamp(now_ms // 1000, UTC).date()
    return Contest(f"daily-{game}-{day}", "daily", next_day_ms(now_ms) + _HOUR_MS)


def next_day_ms(now_ms: int) -> int:
    return (now_ms // _DAY_MS + 1) * _DAY_MS


def daily_entry(contest: Contest, board: Board, player: str, rng: random.Random, now_ms: int) -> Table:
    return _entry(contest, board, player, new_id(rng), now_ms, now_ms)


def as_repeat(table: Table) -> Table:
    """A later attempt at a daily board, which counts for nothing."""
    return replace(table, aids=(KNOWN_POSITION,))


def _entry(contest: Contest, board: Board, player: str, table_id: str, starts_ms: int, now_ms: int) -> Table:
    kind = KINDS[board.game]
    table = Table(
        id=table_id,
        opponent=Opponent.LOCAL,
        settings=board.settings,
        game=kind.game_type.from_settings(board.settings),
        seats=tuple(Seat(color, player) for color in kind.colors),
        created_ms=now_ms,
        updated_ms=now_ms,
        started_ms=starts_ms,
        contest=contest,
    )
    return advance(table, now_ms, game=kind.game_type.from_moves([board.first_move], board.settings))


def _check_not_started(race: Race) -> None:
    if race.starts_ms is not None:
        raise ConflictError("The race has started; you can watch.", code="race-started")

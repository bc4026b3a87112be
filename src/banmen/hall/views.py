"""The one way out: everything that a visitor learns about a table is built here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Literal

from banmen.core.kind import Result
from banmen.core.outcome import Color, Outcome
from banmen.core.record import Record
from banmen.games import KINDS
from banmen.hall.clock import Clock
from banmen.hall.play import can_undo
from banmen.hall.refusals import ConflictError
from banmen.hall.table import Opponent, Status, Table

if TYPE_CHECKING:
    Details = object
else:
    Details = reduce(or_, (kind.details_type for kind in KINDS.values()))

Action = Literal["join", "undo", "resign", "record"]


@dataclass(frozen=True)
class Player:
    name: str | None
    color: Color | None
    level: int | None
    seated: bool


@dataclass(frozen=True)
class ClockView:
    initial_s: float
    increment_s: float
    remaining_ms: Sequence[int]
    running: int | None


@dataclass
class Summary:
    """A game as a list shows it."""

    id: str
    game: str
    opponent: Opponent
    status: Status
    settings: Mapping[str, Any]
    players: list[Player]
    seats: list[int]
    to_act: list[int]
    outcome: Outcome | None
    board: list[str]
    ply: int
    updated_ms: int


@dataclass
class View(Summary):
    """A game as one visitor sees it."""

    url: str
    version: int
    moves: list[str]
    times_ms: Sequence[int]
    turn: Color | None
    legal: list[str]
    actions: list[Action]
    elapsed_ms: int
    timer_running: bool
    clock: ClockView | None
    computer: Literal["thinking", "warming-up"] | None
    details: Details
    aids: Sequence[str]
    """The help taken during play. A game with any does not count in statistics."""
    result: Result | None


@dataclass(frozen=True)
class Position:
    """The board after `ply` moves."""

    ply: int
    board: list[str]
    turn: Color | None
    details: Details


@dataclass(frozen=True)
class GameOffer:
    levels: Sequence[int]
    aids: Sequence[str]


@dataclass(frozen=True)
class HallInfo:
    version: str
    friends: bool
    """Whether two people can play by link."""
    reach: Literal["public", "lan", "loopback"]
    """Who can open this hall's links."""
    games: dict[str, GameOffer]


def game_offers(levels: Mapping[str, Sequence[int]]) -> dict[str, GameOffer]:
    return {name: GameOffer(levels[name], list(kind.aids)) for name, kind in KINDS.items()}


def summary(table: Table, player: str | None) -> Summary:
    over = table.status is Status.OVER
    return Summary(
        id=table.id,
        game=table.game.name,
        opponent=table.opponent,
        status=table.status,
        settings=table.kind.shown_settings(table.settings, over),
        players=[Player(seat.name, seat.color, seat.level, seat.player is not None) for seat in table.seats],
        seats=table.seats_of(player),
        to_act=[] if table.to_act is None else [table.to_act],
        outcome=table.outcome,
        board=table.kind.shown_board(table.game, over),
        ply=table.game.ply,
        updated_ms=table.updated_ms,
    )


def view(table: Table, player: str | None, now_ms: int, *, base_url: str, warming_up: bool = False) -> View:
    """`base_url` is the hall's page, and `warming_up` says that this game's engine is not ready yet."""
    kind, game, over = table.kind, table.game, table.status is Status.OVER
    level = table.computer_level
    return View(
        **vars(summary(table, player)),
        url=f"{base_url}#/game/{table.id}",
        version=table.version,
        moves=game.moves,
        times_ms=table.times_ms,
        turn=game.turn,
        legal=[] if over else kind.shown_legal(game),
        actions=_actions(table, player),
        elapsed_ms=table.elapsed_ms(now_ms),
        timer_running=table.started_ms is not None and not over,
        clock=None if table.clock is None else _clock_view(table.clock, now_ms),
        computer=None if level is None else "warming-up" if warming_up and level in kind.engine_levels else "thinking",
        details=kind.details(game, over),
        aids=table.aids,
        result=table.result,
    )


def position(table: Table, ply: int) -> Position:
    game = table.game_at(ply)
    over = table.status is Status.OVER and ply == table.game.ply
    return Position(ply, table.kind.shown_board(game, over), game.turn, table.kind.details(game, over))


def record(table: Table) -> Record:
    """The game as a file, which a game with something to hide has only once it is over."""
    if _hides_something(table):
        raise ConflictError("This game can be saved once it is over.", code="not-over")
    return table.record()


def _clock_view(clock: Clock, now_ms: int) -> ClockView:
    return ClockView(clock.initial_ms / 1000, clock.increment_ms / 1000, clock.read(now_ms), clock.running)


def _actions(table: Table, player: str | None) -> list[Action]:
    seated, over = bool(table.seats_of(player)), table.status is Status.OVER
    allowed: dict[Action, bool] = {
        "join": not seated and table.status is Status.WAITING,
        "undo": seated and player is not None and can_undo(table, player),
        "resign": seated and not over,
        "record": not _hides_something(table) and table.game.ply > 0,
    }
    return [action for action, is_allowed in allowed.items() if is_allowed]


def _hides_something(table: Table) -> bool:
    return len(table.kind.shown_settings(table.settings, table.status is Status.OVER)) < len(table.settings)

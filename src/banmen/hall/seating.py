"""Opening a table, and taking a seat at one."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from banmen.books.starts import draw_start
from banmen.core.errors import BanmenError, SettingsError, quoted
from banmen.core.game import BaseGame
from banmen.core.kind import Kind
from banmen.core.levels import split_level
from banmen.core.outcome import Color, Outcome, Reason
from banmen.core.settings import one_of
from banmen.games import kind_of
from banmen.hall.clock import Clock
from banmen.hall.play import MAX_PLIES
from banmen.hall.refusals import ConflictError, NotAllowedError
from banmen.hall.steps import advance
from banmen.hall.table import COMPUTER, Opponent, Seat, Status, Table, new_id
from banmen.hall.terms import DAY_MS, USUAL, Terms

KNOWN_POSITION = "known-position"
"""The entry in `Table.aids` for a game whose player supplied its position."""
MOST_DAYS = 14


@dataclass(frozen=True)
class TimeControl:
    initial_s: float
    increment_s: float = 0


@dataclass(frozen=True)
class DaysPerMove:
    """The clock of a slow game."""

    days: int

    def __post_init__(self) -> None:
        if type(self.days) is not int or not 1 <= self.days <= MOST_DAYS:
            raise SettingsError(f"days_per_move must be from 1 to {MOST_DAYS}, not {quoted(self.days)}.")


@dataclass(frozen=True)
class NewGame:
    """What a visitor asks for."""

    game: str
    opponent: Opponent = Opponent.LOCAL
    settings: dict[str, Any] = field(default_factory=dict)
    level: float | None = None
    color: Literal["black", "white", "random"] | None = None
    """The caller's. Unless given, it is that of whoever acts first after `moves`, or Black if there are none."""
    clock: TimeControl | DaysPerMove | None = None
    rated: bool = False
    listed: bool = False
    moves: Sequence[str] = ()
    """The game begins after these."""
    key: str | None = None
    """The same player's requests with the same key give tables with the same id, of which only the first is kept."""
    even_start: bool = False
    """Whether the game begins after the moves of an even start, drawn at random."""


def open_table(
    request: NewGame,
    player: str,
    *,
    levels: Mapping[str, Sequence[int]],
    rng: random.Random,
    now_ms: int,
    registered: bool = False,
    terms: Terms = USUAL,
) -> Table:
    """A new table with `player` seated. `levels` gives, for each game, the computer levels that this hall has."""
    kind, opponent = kind_of(request.game), one_of("opponent", request.opponent, Opponent)
    if len(kind.colors) == 1 and (opponent is not Opponent.LOCAL or request.clock is not None):
        raise SettingsError(f"{kind.name} is a game for one: it has no opponent and no clock.")
    settings = kind.checked_settings(request.settings)
    if (request.rated or request.listed) and opponent is not Opponent.FRIEND:
        raise SettingsError("Only a game against another person can be rated or listed in the lobby.")
    if (terms.to is not None or isinstance(request.clock, DaysPerMove)) and opponent is not Opponent.FRIEND:
        raise SettingsError("Only a game against another person can be a challenge or have days for each move.")
    if terms.to is not None and request.listed:
        raise SettingsError("A challenge to one account cannot be listed in the lobby.")
    if terms.to == player:
        raise SettingsError("You cannot challenge yourself.", code="own-challenge")
    if request.rated and (request.clock is None or request.even_start or kind.rating.pool(settings) is None):
        raise SettingsError("A rated game needs a clock, and the standard board and start.", code="cannot-rate")
    if request.moves and (opponent is Opponent.FRIEND or request.clock is not None):
        raise SettingsError("A game from given moves is against the computer or at one screen, and has no clock.")
    if request.moves and request.even_start:
        raise SettingsError("A game begins from given moves or from an even start, not from both.")
    _check_account(request.rated, registered)
    if request.even_start:
        terms = replace(terms, even_start=True)
    game = _after_moves(kind, settings, draw_start(kind.name, settings, rng) if request.even_start else request.moves)
    colors = [side and side.opponent for side in kind.colors] if game.swapped else kind.colors
    wanted = request.color or (game.ply and colors[game.seat]) or Color.BLACK
    color = rng.choice(list(Color)) if wanted == "random" else one_of("color", wanted, Color)

    other = Seat(None)
    if opponent is Opponent.LOCAL:
        other = Seat(None, player)
    elif opponent is Opponent.COMPUTER:
        offered = [level for level in kind.computer.levels(settings) if level in levels[kind.name]]
        other = _computers_seat(request.level, offered)
    seats = tuple(Seat(side, player) if side == color else replace(other, color=side) for side in colors)

    control, clock = request.clock, None
    if isinstance(control, DaysPerMove):
        terms = replace(terms, move_ms=control.days * DAY_MS)
    elif control is not None:
        clock = Clock.set_to(control.initial_s, control.increment_s, len(seats))
    table = Table(
        id=new_id(rng if request.key is None else random.Random(f"{player} {request.key}")),
        opponent=opponent,
        settings=settings,
        game=game,
        seats=seats,
        created_ms=now_ms,
        updated_ms=now_ms,
        clock=clock,
        rated=request.rated,
        listed=request.listed,
        aids=(KNOWN_POSITION,) if request.moves or kind.is_set_up(request.settings) else (),
        given_plies=game.ply,
        terms=terms,
    )
    return advance(table, now_ms)


def join(table: Table, player: str, now_ms: int, *, registered: bool = False) -> Table:
    """Take the empty seat. For someone who is seated already, nothing changes."""
    if table.seats_of(player):
        return table
    if table.invited not in (None, player):
        raise not_invited()
    if table.status is Status.OVER and table.invited is not None:
        raise ConflictError("This challenge has been called off.", code="game-over")
    if table.status is not Status.WAITING:
        raise ConflictError("The seats at this game are taken; you can watch.", code="seats-taken")
    _check_account(table.rated, registered)
    empty = next(seat for seat in table.seats if seat.player is None)
    return advance(
        table, now_ms, seats=tuple(replace(seat, player=player) if seat is empty else seat for seat in table.seats)
    )


def not_invited() -> NotAllowedError:
    return NotAllowedError("The empty seat at this game is kept for someone else.", code="not-invited")


def decline(table: Table, player: str, now_ms: int) -> Table:
    """Turn a challenge down. One that has been called off already stays as it is."""
    if table.terms.to != player:
        raise NotAllowedError("This game is not a challenge to you.", code="not-invited")
    if table.invited is None:
        raise ConflictError("You have accepted this challenge.", code="seats-taken")
    return lapse(table, now_ms)


def lapse(table: Table, now_ms: int) -> Table:
    """Call off a game that is still waiting for someone to join."""
    return advance(table, now_ms, verdict=Outcome(None, Reason.ABORTED)) if table.status is Status.WAITING else table


def hand_over(table: Table, guest: str, account: str, now_ms: int) -> Table:
    """Give a guest's seats to the account that they have logged in to, unless that is their opponent."""
    if not table.seats_of(guest) or table.seats_of(account):
        return table
    if table.invited == account:
        return lapse(table, now_ms)  # nobody could accept it now
    seats = tuple(replace(seat, player=account) if seat.player == guest else seat for seat in table.seats)
    return advance(table, now_ms, seats=seats)


def rematch_of(table: Table, table_id: str, now_ms: int) -> Table:
    """The same game again, with the colours swapped, and from a new even start if it had one."""
    players = [seat.player for seat in reversed(table.seats)]
    clock, game = table.clock, table.game_at(0)
    if table.terms.even_start:
        start = draw_start(game.name, table.settings, random.Random(table_id), table.game.moves[: table.given_plies])
        game = _after_moves(table.kind, table.settings, start)
    again = Table(
        id=table_id,
        opponent=table.opponent,
        settings=table.settings,
        game=game,
        seats=tuple(Seat(color, player) for color, player in zip(table.kind.colors, players, strict=True)),
        created_ms=now_ms,
        updated_ms=now_ms,
        clock=clock and Clock.set_to(clock.initial_ms / 1000, clock.increment_ms / 1000, len(players)),
        rated=table.rated,
        listed=table.listed,
        given_plies=game.ply,
        terms=table.terms if table.terms.to is None else replace(table.terms, to=None),
    )
    return advance(again, now_ms)


def _after_moves(kind: Kind[Any], settings: Mapping[str, Any], moves: Sequence[str]) -> BaseGame:
    """A forced move, such as a pass, may be written or left out."""
    game: BaseGame = kind.game_type.from_settings(settings)
    if len(moves) >= MAX_PLIES:
        raise SettingsError(f"A game may have {MAX_PLIES} moves.", code="too-many-moves")
    for number, move in enumerate(moves, 1):
        try:
            if (forced := kind.forced_move(game)) not in (None, move.strip().lower()):
                game.play(forced)
            if kind.dealer.needs_deal(game, move):
                raise SettingsError('There is no layout ("rows") to play this on.')
            game.play(move)
        except BanmenError as error:
            raise SettingsError(f"Move {number}: {error}", code="unplayable-moves") from error
    if moves and game.outcome is not None:
        raise SettingsError("These moves end the game, so nothing is left to play.", code="nothing-to-play")
    return game


def _check_account(rated: bool, registered: bool) -> None:
    if rated and not registered:
        raise NotAllowedError("A rated game is for people with accounts.", code="account-needed")


def _computers_seat(level: float | None, offered: Sequence[int]) -> Seat:
    if not offered:
        raise SettingsError("The computer cannot play this game with these settings.")
    whole, tenths = split_level(offered[0] if level is None else level, offered)
    return Seat(None, COMPUTER, level=whole, tenths=tenths)

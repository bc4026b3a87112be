"""The commands of a game in progress. Each returns a new table, or the same one if there is nothing to do."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from banmen.core.game import BaseGame
from banmen.core.outcome import Outcome, Reason
from banmen.hall.refusals import ConflictError, NotAllowedError
from banmen.hall.table import Opponent, Status, Table


@dataclass(frozen=True)
class Move:
    move: str
    ply: int
    """How many moves came before."""
    id: str | None = None
    """Chosen by the sender, so that the move can safely be sent again."""


def advance(table: Table, now_ms: int, **changes: Any) -> Table:
    """The next version of a table: `changes`, and all that follows from them.

    That is forced moves, the moves' times, the start and the end. A changed `game` must be the caller's own copy.
    """
    game = changes.get("game", table.game)
    kind, started_ms = table.kind, table.started_ms
    seated = all(seat.player is not None for seat in changes.get("seats", table.seats))
    while seated and (forced := kind.forced_move(game)) is not None:
        game = game.copy()
        game.play(forced)
    if started_ms is None and seated and kind.timer_started(game):
        started_ms = now_ms
    times_ms = table.times_ms[: game.ply]
    if len(times_ms) < game.ply:
        times_ms += (table.elapsed_ms(now_ms),) * (game.ply - len(times_ms))

    ended_ms, clock = None, table.clock
    if changes.get("verdict", table.verdict) or game.outcome:
        ended_ms, clock = table.ended_ms or now_ms, clock and clock.stopped(now_ms)
    elif clock is not None and game.ply > table.game.ply and game.ply >= len(table.seats):
        clock = clock.pressed([seat.color for seat in table.seats].index(game.turn), now_ms)
    changes.update(game=game, started_ms=started_ms, times_ms=times_ms, ended_ms=ended_ms, clock=clock)
    return replace(table, version=table.version + 1, updated_ms=now_ms, **changes)


def needs_deal(table: Table, player: str, move: Move) -> bool:
    """Whether `play` wants a `deal` for this move. It refuses what `play` would, so nothing is dealt in vain."""
    return not _check_move(table, player, move) and table.kind.needs_deal(table.game, move.move)


def play(table: Table, player: str, move: Move, now_ms: int, deal: Mapping[str, Any] | None = None) -> Table:
    if _check_move(table, player, move):
        return table
    settings, game = table.settings, table.game.copy()
    if table.kind.needs_deal(game, move.move):
        if deal is None:
            raise ConflictError("The board has changed; send the move again.", code="stale-ply")
        settings = {**settings, **deal}
        game = game.from_moves(game.moves, settings)
    game.play(move.move)
    move_ids = table.move_ids if move.id is None else (*table.move_ids, _move_key(table, player, move.id))
    return advance(table, now_ms, game=game, settings=settings, move_ids=move_ids)


def undo(table: Table, player: str, ply: int | None, now_ms: int) -> Table:
    """Take back the player's last move, with every reply to it."""
    _own_seats(table, player)
    if ply is not None:
        _check_ply(table, ply)
    if not _allows_undo(table):
        raise ConflictError("Moves cannot be taken back in this game.", code="cannot-undo")
    game = _before_last_choice(table, player)
    if game is None:
        raise ConflictError("You have no move to take back.", code="cannot-undo")
    return advance(table, now_ms, game=game)


def can_undo(table: Table, player: str) -> bool:
    return _allows_undo(table) and _before_last_choice(table, player) is not None


def resign(table: Table, player: str, now_ms: int) -> Table:
    """Give up. At one screen it is the side to move that resigns; a game that nobody has joined is called off."""
    seats = _own_seats(table, player)
    _check_unfinished(table)
    if table.status is Status.WAITING:
        return advance(table, now_ms, verdict=Outcome(None, Reason.ABORTED))
    return _forfeit(table, table.to_act if table.to_act in seats else seats[0], Reason.RESIGNED, now_ms)


def flag_if_due(table: Table, now_ms: int) -> Table:
    """End the game if the running clock has reached zero."""
    clock = table.clock
    if clock is None or clock.deadline_ms is None or now_ms < clock.deadline_ms:
        return table
    return _forfeit(table, clock.running, Reason.TIME, now_ms)


def take_aid(table: Table, player: str, aid: str, now_ms: int) -> Table:
    """Note that a player takes help. Once a game is over, anyone may ask and nothing is noted."""
    if table.status is Status.OVER:
        return table
    _own_seats(table, player)
    return table if aid in table.aids else advance(table, now_ms, aids=(*table.aids, aid))


def _forfeit(table: Table, seat: int | None, reason: Reason, now_ms: int) -> Table:
    loser = None if seat is None else table.seats[seat].color
    return advance(table, now_ms, verdict=Outcome(loser and loser.opponent, reason))


def _check_move(table: Table, player: str, move: Move) -> bool:
    """Refuse a move that this player may not make now. Returns whether it has been made already."""
    seats = _own_seats(table, player)
    if move.id is not None and _move_key(table, player, move.id) in table.move_ids:
        return True
    _check_unfinished(table)
    _check_ply(table, move.ply)
    if table.status is Status.WAITING:
        raise NotAllowedError("The game begins when your opponent has joined.", code="waiting-for-opponent")
    if table.to_act not in seats:
        raise NotAllowedError("It is not your turn.", code="not-your-turn")
    return False


def _move_key(table: Table, player: str, move_id: str) -> str:
    """Ids are each player's own, since two programs may well both count from 1."""
    return f"{table.seats_of(player)[0]}:{move_id}"


def _own_seats(table: Table, player: str) -> list[int]:
    if not (seats := table.seats_of(player)):
        raise NotAllowedError("You have no seat at this game.", code="not-your-seat")
    return seats


def _check_unfinished(table: Table) -> None:
    if table.status is Status.OVER:
        raise ConflictError("The game is over.", code="game-over")


def _check_ply(table: Table, ply: int) -> None:
    if ply != table.game.ply:
        raise ConflictError(f"The game is at ply {table.game.ply}, not {ply}.", code="stale-ply")


def _allows_undo(table: Table) -> bool:
    wrongs_nobody = table.opponent is not Opponent.FRIEND and table.clock is None
    return wrongs_nobody and table.kind.can_undo and table.verdict is None


def _before_last_choice(table: Table, player: str) -> BaseGame | None:
    """The game as it stood when this player last had a choice, or None if there has been none."""
    colors = {table.seats[seat].color for seat in table.seats_of(player)}
    game = table.game.copy()
    while game.ply:
        game.undo()
        if game.turn in colors and table.kind.forced_move(game) is None:
            return game
    return None

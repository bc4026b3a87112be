"""Lines of play that belong to no table, for the analysis board. Whoever asks knows all of their settings already."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from banmen.coach.subject import game_of
from banmen.core.errors import BanmenError, RecordError, SettingsError
from banmen.core.game import BaseGame
from banmen.core.outcome import Outcome
from banmen.core.record import FORMAT, Record
from banmen.core.settings import whole_number
from banmen.games import KINDS, kind_of
from banmen.hall.play import MAX_PLIES
from banmen.hall.views import Position

MOST_FRAMES = 512
_MOST_CELLS = 400_000  # in one answer, which on a large Minesweeper board is therefore cut short


@dataclass(frozen=True)
class Frame(Position):
    legal: list[str]
    forced: str | None
    """A move that must follow, as there is nothing to decide."""
    outcome: Outcome | None


@dataclass(frozen=True)
class Replay:
    settings: dict[str, Any]
    moves: list[str]
    """As they are recorded."""
    positions: list[Frame]


@dataclass(frozen=True)
class Drawing:
    svg: str


def line(sent: Mapping[str, Any]) -> Record:
    """A line as a visitor sent it, with its shape checked."""
    try:
        record = Record.from_dict({"format": FORMAT} | {key: sent.get(key) for key in ("game", "settings", "moves")})
    except RecordError as error:
        raise BanmenError(str(error), code=error.code) from error
    kind_of(record.game)
    if len(record.moves) > MAX_PLIES:
        raise SettingsError(f"A game may have {MAX_PLIES} moves.", code="too-many-moves")
    return record


def replay(record: Record, start: int | None, count: int) -> Replay:
    """The positions after `start` moves and on; by default, the last."""
    game = _played(record)
    moves, count = game.moves, whole_number("count", count, 1, MOST_FRAMES)
    start = game.ply if start is None else whole_number("start", start, 0, game.ply)
    while game.ply > start:
        game.undo()
    count = min(count, _MOST_CELLS // len("".join(game.board)))
    frames = [_frame(game)]
    for move in moves[start : start + count - 1]:
        game.play(move)
        frames.append(_frame(game))
    return Replay(record.settings | game.settings, moves, frames)


def drawing(record: Record, board: Sequence[str] | None, labels: Mapping[str, str] | None) -> Drawing:
    """Of the line's last position, or of a `board` that was typed in."""
    labels = labels or {}
    return Drawing(_played(record).svg(labels) if board is None else KINDS[record.game].draw(board, labels))


def _played(record: Record) -> BaseGame:
    """A refusal keeps the code of the move or the setting at fault, which the page has words for."""
    try:
        return game_of(record)
    except RecordError as error:
        raise BanmenError(str(error), code=getattr(error.__cause__, "code", error.code)) from error


def _frame(game: BaseGame) -> Frame:
    kind, over = KINDS[game.name], game.outcome is not None
    shown = kind.shown_board(game, over), game.turn, kind.details(game, over), kind.shown_legal(game)
    return Frame(game.ply, *shown, kind.forced_move(game), game.outcome)

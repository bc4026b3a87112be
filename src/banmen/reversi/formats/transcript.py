"""Moves in a row, `f5d6c3`, and the PGN of PlayOK and FlyOrDie, which adds tags and numbers to them."""

from collections.abc import Iterator
from itertools import islice

from banmen.core.files import move_lists
from banmen.core.files.errors import FileError, unsupported
from banmen.core.files.format import Fit, Format, Hints, Writer
from banmen.core.files.move_lists import MOVE_LISTS, POINT, MoveList
from banmen.core.record import Record
from banmen.reversi.bitboard import SQUARES
from banmen.reversi.formats.moves import mark_xot, play_out, start_of
from banmen.reversi.position import START
from banmen.reversi.rules import PASS, Game

# A few legal moves could also open a Gomoku game in the board's corner. Five in a row are no accident.
_TELLING_MOVES = 5
# Nor does Gomoku stay so long in that corner and off its four middle points. This tells a game with an early slip.
_LONG_GAME = 24
_LONGER_THAN_ANY_GAME = 130
_CENTRE = {"d4", "e4", "d5", "e5"}


def _is_legal(moves: list[str]) -> bool:
    try:
        play_out(moves)
    except FileError:
        return False
    return True


def _fit(found: MoveList) -> Fit:
    points = list(islice(filter(POINT.fullmatch, found.moves), 64))
    if len(points) >= _TELLING_MOVES and _is_legal(points[:_TELLING_MOVES]):
        return Fit.CERTAIN
    strangers = sum(point not in SQUARES or point in _CENTRE for point in points)
    if len(points) >= _LONG_GAME and strangers <= 1:
        return Fit.CERTAIN
    if points and strangers * 10 <= len(points) and (len(points) >= 10 or _is_legal(points[:1])):
        return Fit.LIKELY
    return Fit.IF_TOLD


def _divide(found: MoveList) -> Iterator[MoveList]:
    """A line begins a new game if it can, and cannot continue the one before."""
    starts: list[int] = []
    moves: list[str] = []
    for index, line in enumerate(found.lines if not found.tags else ()):
        if moves and len(line.moves) > 1 and _is_legal(line.moves) and not _is_legal(moves + line.moves):
            starts.append(index)
            moves = []
        moves = (moves + line.moves)[:_LONGER_THAN_ANY_GAME]
    return found.parts(starts)


def _read(found: MoveList, _hints: Hints) -> Record:
    variant = found.tags.get("variant", "").lower()
    if "anti" in variant:
        raise unsupported("Anti-Reversi, in which the fewest discs win, is not supported.")
    return mark_xot(move_lists.described(play_out(found.moves), found), variant)


def _write(record: Record) -> str:
    """Other programs expect no passes, but one at the very end does not follow from any move."""
    moves = "".join(move for move in record.moves if move != PASS) + "pa" * (record.moves[-1:] == [PASS])
    start = start_of(record)
    return f"{moves}\n" if start == START and moves else f"{start} {moves}".rstrip() + "\n"


FORMAT = Format("transcript", Game.name, MOVE_LISTS, _read, Writer("txt", _write), _fit, _divide)

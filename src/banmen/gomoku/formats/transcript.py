"""Moves in a row, `h8i9j10`, with or without numbers and PGN's tags."""

from collections.abc import Iterator

from banmen.core.files import facts, move_lists
from banmen.core.files.format import Fit, Format, Hints, Writer
from banmen.core.files.move_lists import MOVE_LISTS, POINT, MoveList
from banmen.core.record import Record
from banmen.gomoku.formats import moves
from banmen.gomoku.grid import MAX_SIZE, grid_of
from banmen.gomoku.rules import Game, Rule


def _fit(found: MoveList) -> Fit:
    points = list(filter(POINT.fullmatch, found.moves))
    on_board = sum(point in grid_of(MAX_SIZE).points for point in points)
    return Fit.LIKELY if on_board * 2 > len(points) else Fit.IF_TOLD


def _divide(found: MoveList) -> Iterator[MoveList]:
    """An empty line parts games, unless the moves are numbered or stand one or two to a line."""
    lines = [] if found.tags else found.lines
    in_rows = all(len(line.moves) <= 2 for line in lines)
    starts = [index for index, line in enumerate(lines) if index and line.after_gap and not (line.number or in_rows)]
    return found.parts(starts)


def _needs_large_board(stones: list[str]) -> bool:
    """No size is written. Engines use 20x20 too, but one stray point beyond o15 is more likely a slip."""
    points = grid_of(MAX_SIZE).points.keys() & set(stones)
    beyond = points - grid_of(moves.USUAL_SIZE).points.keys()
    return len(beyond) > 1 or any(move_lists.distance(far, other) <= 2 for far in beyond for other in points - beyond)


def _read(found: MoveList, hints: Hints) -> Record:
    stones, tags = moves.without_last_passes(found.moves), found.tags
    rule = moves.rule_named((tags.get("rule") or tags.get("variant", "")).lower())
    large = (rule or hints.rule) != Rule.RENJU and _needs_large_board(stones)
    size = int(facts.number(tags.get("size")) or hints.size or (MAX_SIZE if large else moves.USUAL_SIZE))
    moves.check_board(size, size)
    return move_lists.described(moves.play_out(stones, {"size": size}, rule, hints), found)


def _write(record: Record) -> str:
    return "".join(stone for _, stone, _ in moves.stones_of(record)) + "\n"


def _obstacle(record: Record) -> str | None:
    return moves.unusual_start(record) or (None if record.moves else "a game without moves")


FORMAT = Format("transcript", Game.name, MOVE_LISTS, _read, Writer("txt", _write, _obstacle, b"\n"), _fit, _divide)

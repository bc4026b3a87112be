"""SGF with `GM[4]`. Some programs write 1, which is Go, or 5."""

from banmen.core.errors import quoted
from banmen.core.files import sgf
from banmen.core.files.errors import FileError
from banmen.core.files.format import Fit, Format, Hints, Writer
from banmen.core.files.trees import TREES, Tree
from banmen.core.record import Record
from banmen.gomoku.formats import moves
from banmen.gomoku.rules import Game


def _fit(tree: Tree) -> Fit:
    game, size = tree.get("GM"), tree.get("SZ")
    if game == "4":
        return Fit.CERTAIN
    if game not in ("", "1", "5"):
        return Fit.NO
    # Go is not played on 15x15. It is on 19x19 unless the file says otherwise.
    if game == "5" or size == "15" or "renju" in tree.get("AP") + tree.get("RU"):
        return Fit.LIKELY
    if not game and not size and all(sgf.letter_pair(step.move, moves.USUAL_SIZE) for step in tree.steps):
        return Fit.LIKELY
    return Fit.PERHAPS


def _stone(value: str, size: int, number: int) -> str:
    if place := sgf.letter_pair(value, size):
        return moves.point_name(*place, size)
    if value in ("", "tt", "pass"):
        return "pass"
    raise FileError(f"{quoted(value)} is not a point of the {size}x{size} board.", code="invalid-move").at_move(number)


def _read(tree: Tree, hints: Hints) -> Record:
    size = sgf.size(tree) or hints.size or moves.USUAL_SIZE
    moves.check_board(size, size)
    start = sgf.set_up(tree, size, lambda value: sgf.letter_pair(value, size))
    colors = [step.color for step in tree.steps]
    first = colors[0].value if colors else "white" if tree.get("PL") == "w" else "black"
    stones = moves.without_last_passes([_stone(step.move, size, number) for number, step in enumerate(tree.steps, 1)])
    settings = {"size": size, "first": first} if start is None else {"start": start}
    rule = moves.rule_named(tree.get("RU"))
    return sgf.described(
        moves.play_out(stones, settings, rule, hints, colors=colors, spent_ms=sgf.spent_ms(tree)), tree
    )


def _write(record: Record) -> str:
    game = Game.from_settings(record.settings)
    stones = (
        (color, "".join(sgf.LETTERS[index] for index in moves.place_of(stone, game.size)), time_ms)
        for color, stone, time_ms in moves.stones_of(record)
    )
    start = game.settings.get("start")
    first = "W" if start is None and game.turn == "white" else ""
    return sgf.write(record, {"GM": "4", "SZ": str(game.size), "RU": game.rule.title(), "PL": first}, start, stones)


FORMAT = Format("sgf", Game.name, TREES, _read, Writer("sgf", _write), _fit)

"""The parts of SGF that mean the same in every game."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from banmen.core.errors import quoted
from banmen.core.files import facts, trees
from banmen.core.files.errors import FileError
from banmen.core.files.text import plain
from banmen.core.files.trees import Tree
from banmen.core.outcome import Color, Outcome, Reason
from banmen.core.record import Record

LETTERS = "abcdefghijklmnopqrstuvwxyz"
# The comments of c-gomoku-cli, which we write too.
_IMPOSED = "opening move"
_SPENT = re.compile(r"([0-9]{1,12})ms\b")
_RESULT = re.compile(r"([bw])\s*\+\s*(r|t|f|)")
_REASONS = {"r": Reason.RESIGNED, "t": Reason.TIME, "f": Reason.ABANDONED}
_ENDINGS = {reason: letter.upper() for letter, reason in _REASONS.items()}
_FACTS = {"event": "EV", "date": "DT", "site": "PC"}


def size(tree: Tree) -> int | None:
    """The side of the board, if the file gives it."""
    if not tree.get("SZ"):
        return None
    found = re.fullmatch(r"0*([0-9]{1,3})(?:\s*[:x]\s*\1)?", tree.get("SZ"))
    if not found:
        raise FileError(f"Only square boards are supported, not {quoted(tree.get('SZ'))}.", code="unsupported-board")
    return int(found[1])


def set_up(tree: Tree, side: int, place: Callable[[str], tuple[int, int] | None]) -> str | None:
    """The position that AB, AW and PL describe, as the `start` setting. `place` gives a point's column and row."""
    if not (tree.get("AB") or tree.get("AW")):
        return None
    cells = ["-"] * side * side
    for key, mark in (("AB", "X"), ("AW", "O"), ("AE", "-")):
        for value in dict.fromkeys(tree.properties.get(key, ())):
            first, _, last = plain(value).strip().lower().partition(":")
            corners = place(first), place(last or first)
            if corners[0] is None or corners[1] is None:
                raise FileError(f"{key} sets up {quoted(value)}, which is not on the board.")
            (left, right), (top, bottom) = map(sorted, zip(corners[0], corners[1], strict=True))
            for row in range(top, bottom + 1):
                cells[row * side + left : row * side + right + 1] = mark * (right - left + 1)
    white = tree.get("PL") in ("w", "2") if tree.get("PL") or not tree.steps else tree.steps[0].color is Color.WHITE
    return f"{''.join(cells)} {'O' if white else 'X'}"


def letter_pair(value: str, side: int) -> tuple[int, int] | None:
    on_board = len(value) == 2 and all(letter in LETTERS[:side] for letter in value)
    return (LETTERS.index(value[0]), LETTERS.index(value[1])) if on_board else None


def spent_ms(tree: Tree) -> list[int | None]:
    return [int(found[1]) if (found := _SPENT.search(step.comment)) else None for step in tree.steps]


def described(record: Record, tree: Tree) -> Record:
    """Add to a record of the moves what else the tree says."""
    imposed = sum(1 for _ in takewhile(lambda step: step.comment.startswith(_IMPOSED), tree.steps))
    if imposed and record.moves:
        record.settings["imposed"] = min(imposed, len(record.moves))
    record.players = facts.two_players((tree.text("PB"), tree.text("PW")), (tree.get("BR"), tree.get("WR")))
    record.outcome = facts.settled(record.outcome, _stated(tree))
    record.extra = facts.known(**{name: tree.text(key) for name, key in _FACTS.items()})
    record.extra |= facts.unexplained(record.outcome, tree.text("RE"))
    return record


def _stated(tree: Tree) -> Outcome | None:
    result, how = tree.get("RE"), tree.get("TE")
    if result == "void":
        return Outcome(None, Reason.ABORTED)
    if result in ("0", "draw"):
        return None if "adjudication" in how else Outcome(None, Reason.AGREED)
    found = _RESULT.match(result)
    reason = found and (Reason.TIME if "time" in how else _REASONS.get(found[2]))
    return Outcome(Color.BLACK if found[1] == "b" else Color.WHITE, reason) if found and reason else None


def write(
    record: Record, game: dict[str, str], start: str | None, moves: Iterable[tuple[Color, str, int | None]]
) -> str:
    """`game` is the game's own properties. A move is its colour, its value and when it was made."""
    root = [("FF", "4"), *game.items(), ("CA", "UTF-8"), ("AP", "Banmen")]
    for letter, color in zip("BW", Color, strict=True):
        root += [(f"P{letter}", facts.player_fact(record, color, "name"))]
        root += [(f"{letter}R", facts.player_fact(record, color, "rating"))]
    root += [(key, facts.one_line(record.extra.get(name))) for name, key in _FACTS.items()]
    root.append(("RE", _result(record.outcome)))
    head = f"(;{trees.properties(root)}{_written_set_up(start, int(game['SZ'])) if start else ''}"
    return f"{head}{''.join(_nodes(list(moves), record.settings))})\n"


def _nodes(moves: Sequence[tuple[Color, str, int | None]], settings: dict[str, Any]) -> Iterable[str]:
    spent = facts.spent_times(time for _, _, time in moves)
    for index, (color, value, _) in enumerate(moves):
        notes = [_IMPOSED] * (index < (settings.get("imposed") or 0)) + [f"{spent[index]}ms"] * (
            spent[index] is not None
        )
        line_end = "" if index % 8 else "\n"
        yield f"{line_end};{color[0].upper()}[{value}]{trees.properties([('C', ' '.join(notes))])}"


def _written_set_up(start: str, side: int) -> str:
    written = ""
    for key, mark in (("AB", "X"), ("AW", "O")):
        cells = [cell for cell in range(side * side) if start[cell] == mark]
        written += key * bool(cells) + "".join(f"[{LETTERS[cell % side]}{LETTERS[cell // side]}]" for cell in cells)
    return f"{written}PL[{'B' if start[-1] == 'X' else 'W'}]"


def _result(outcome: Outcome | None) -> str:
    if outcome is None:
        return ""
    if outcome.winner is None:
        return "Void" if outcome.reason is Reason.ABORTED else "0"
    margin = str(abs(outcome.score[0] - outcome.score[1])) if outcome.score else ""
    return f"{outcome.winner[0].upper()}+{_ENDINGS.get(outcome.reason, margin)}"

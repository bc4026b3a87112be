"""OBF, the format of endgame problems: a position a line, perhaps followed by its moves' scores or by a game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from banmen.core.errors import BanmenError, RecordError, quoted
from banmen.core.files import limits, move_lists
from banmen.core.files import text as texts
from banmen.core.files.errors import FileError
from banmen.core.files.format import Format, Hints, Signature, Source, Syntax, Writer
from banmen.core.record import Record
from banmen.reversi.bitboard import SQUARES
from banmen.reversi.formats.moves import play_out, spelled
from banmen.reversi.position import Position
from banmen.reversi.rules import PASS, Game

__all__ = ["Problem", "read"]

_CELL = r"[-.xo*●○]"
_MARKS = str.maketrans("*●○", "xxo")
# A line may begin with a number: the problem's, or the board's size, as on GGS.
_POSITION = re.compile(
    rf"\"?(?:[0-9]++[.):]?[ \t,;]++)?\"?((?:{_CELL}[ /|]*+){{64}})[ \t,;\"]*+(black|white|[xo*bw●○])"
)
_BOARD_LIKE = re.compile(rf"(?:{_CELL}[ /|]*+){{24}}|^{_CELL}{{4,}}+$")
_DIAGRAM = re.compile(rf"^(?: *+(?:{_CELL} *+){{8}}\s++){{8}}", re.MULTILINE)
_SCORE = re.compile(r"([a-h][1-8]|pass|pa|ps|--)\s*:\s*([+-]?[0-9]{1,2})(?:\.0+)?(?![0-9])")
_FILLING = ' \t,;"'


@dataclass(frozen=True)
class Problem:
    """A position, and the final margins that the file gives the mover for some of its moves."""

    position: Position
    scores: dict[str, int]


@dataclass
class _Entry:
    line: int
    text: str


def read(text: str) -> list[Problem]:
    """Read every problem. Comments run from `%` or `#` to the end of the line. Raises RecordError.

    Where moves follow a position, the problem is the position that they lead to.

    >>> (problem,) = read("XO" + "-" * 62 + " X; C1:+64;  % a wipe-out")
    >>> problem.position.turn.value, problem.scores
    ('black', {'c1': 64})
    """
    problems, text = [], Source(text).text
    # Where no line has a board, the first is no title but a fault.
    lines = (_Entry(number, line) for number, line in enumerate(texts.lines(text), 1) if line.strip()[:1] not in "%#")
    for entry in list(_entries(text)) or islice(lines, 1):
        try:
            record = _read(entry, Hints())
        except BanmenError as error:
            raise RecordError(f"Line {entry.line}: {error}") from error
        problems.append(
            Problem(Game.from_moves(record.moves, record.settings).position, record.extra.get("scores", {}))
        )
    return problems


def _entries(text: str) -> Iterator[_Entry]:
    """The lines that have or nearly have a board, each with the lines of moves below it. Others are titles."""
    # A board drawn in eight rows becomes one line. Empty lines keep the numbering.
    text = _DIAGRAM.sub(
        lambda rows: "\n" * rows[0].count("\n") + "".join(rows[0].split()) + " ", texts.plain(text).lower()
    )
    entry = None
    for number, line in enumerate(texts.lines(text), 1):
        content = re.split("[%#]", line, maxsplit=1)[0].strip()
        if _POSITION.match(content) or (_BOARD_LIKE.search(content) and "o" in content.replace("x", "o")):
            if entry:
                yield entry
            entry = _Entry(number, content)
        elif entry and len(entry.text) <= limits.MAX_LINE_CHARACTERS and (_SCORE.match(content) or _moves(content)):
            entry.text += f" {content}"
    if entry:
        yield entry


def _moves(text: str) -> list[str]:
    games = move_lists.split(text[: limits.MAX_LINE_CHARACTERS])
    moves = [move for game in games if not isinstance(game, FileError) for move in game.moves]
    return moves or [PASS] * (spelled(text.strip(_FILLING) or "nothing") == PASS and text.strip() != "-")


def _read(entry: _Entry, _hints: Hints) -> Record:
    limits.check_size(len(entry.text), limits.MAX_LINE_CHARACTERS, "A line", "characters")
    found = _POSITION.match(entry.text)
    if not found:
        raise FileError(f"A position is 64 cells of X, O or -, then X or O to move; not {quoted(entry.text)}.")
    side = "x" if found[2][0] in "xb*●" else "o"
    position = Position.from_text(re.sub("[/|]", "", found[1]).translate(_MARKS) + side)
    rest = entry.text[found.end() :]
    scores = {spelled(move): int(score) for move, score in _SCORE.findall(rest)}
    other = _SCORE.sub(" ", rest).replace("to move", "").strip(_FILLING)
    moves = _moves(other)
    # After a semicolon one bare square may be a move played or a move recommended.
    if other and (not moves or ":" in other or (len(moves) == 1 and ";" in rest.partition(other)[0])):
        raise FileError(f"{quoted(other)} is not a move with its score, such as A2:+38.")
    record = play_out(moves, position)
    record.extra = {"scores": scores} if scores else {}
    return record


def _write(record: Record) -> str:
    """The position after the last move."""
    given = record.extra.get("scores")
    scores = (
        f" {'PA' if move == PASS else move.upper()}:{score:+};"
        for move, score in (given.items() if isinstance(given, dict) else ())
        if (move in SQUARES or move == PASS) and type(score) is int and abs(score) <= 64
    )
    return f"{Game.from_moves(record.moves, record.settings).position};{''.join(scores)}\n"


def _recognises(source: Source) -> bool:
    return any(_POSITION.match(entry.text) or 56 <= len(entry.text.split()[0]) <= 72 for entry in _entries(source.head))


_LINES = Syntax(Signature.TEXT, _recognises, lambda source: _entries(source.text))
FORMAT = Format("obf", Game.name, _LINES, _read, Writer("obf", _write))

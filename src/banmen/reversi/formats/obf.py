"""OBF, the format of endgame problems: a position a line, perhaps followed by its moves' scores."""

import re
from dataclasses import dataclass

from banmen.core.errors import BanmenError, RecordError, quoted
from banmen.reversi.position import Position

__all__ = ["Problem", "read"]

_SCORE = re.compile(r"([a-h][1-8]|pa|ps|pass)\s*:\s*([+-]?\d{1,2})")


@dataclass(frozen=True)
class Problem:
    """A position, and the final margins that the file gives the mover for some of its moves."""

    position: Position
    scores: dict[str, int]


def read(text: str) -> list[Problem]:
    """Read every problem. Comments run from `%` or `#` to the end of the line. Raises RecordError.

    >>> (problem,) = read("XO" + "-" * 62 + " X; C1:+64;  % a wipe-out")
    >>> problem.position.turn.value, problem.scores
    ('black', {'c1': 64})
    """
    problems = []
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        content = re.split("[%#]", line)[0].strip()
        if content:
            board, *entries = content.split(";")
            try:
                position = Position.from_text(board.replace("*", "X"))
                problems.append(Problem(position, dict(_score(entry) for entry in entries if entry.strip())))
            except BanmenError as error:
                raise RecordError(f"Line {number}: {error}") from error
    return problems


def _score(entry: str) -> tuple[str, int]:
    found = _SCORE.fullmatch(entry.strip().lower())
    if not found:
        raise RecordError(f"{quoted(entry.strip())} is not a move with its score, such as A2:+38.")
    return "pass" if found[1].startswith("p") else found[1], int(found[2])

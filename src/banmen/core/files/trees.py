"""The syntax of SGF, which GGF shares: `(;KEY[value]...)`, with variations in further brackets.

sgfmill's grammar would lose the order of moves where the `;` between them is left out, and every game of a file
in which one is broken.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from banmen.core.errors import quoted
from banmen.core.files import limits
from banmen.core.files.errors import FileError, cut_short
from banmen.core.files.format import Signature, Source, Syntax
from banmen.core.files.text import plain
from banmen.core.outcome import Color

_OPENING = r"\(\s*+(?:;\s*+)*+(?=[^\W\d_]{1,20}+\s*+\[)"
_START = re.compile(_OPENING)
# Only a game's first node has GM or FF, which shows where to go on after a game that is cut short.
_ROOT = re.compile(rf"{_OPENING}(?=(?:\w++(?:\[[^\](]*+\]\s*+)++)*?(?:GM|FF)\[\w++\])", re.IGNORECASE)
_VALUE = r"\[((?:[^\]\\]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
_TOKEN = re.compile(rf"[\s;；\ufeff\u200b]*+(?:([()])|([^\W\d_]++)\s*+((?:{_VALUE}\s*+)++))", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\n|(.))")
_COLORS = {"B": Color.BLACK, "W": Color.WHITE}
_SET_UP = ("AB", "AW", "AE")


@dataclass
class Step:
    color: Color
    move: str
    """Like the comment, in plain lower-case characters."""
    comment: str = ""


@dataclass
class Tree:
    """A game's main line, and the other properties along it."""

    properties: dict[str, list[str]] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)

    def get(self, key: str) -> str:
        """A property that is for programs, in plain lower-case characters. Empty if it is missing."""
        return plain(self.text(key)).strip().lower()

    def text(self, key: str) -> str:
        return self.properties.get(key, [""])[0]

    def _add(self, key: str, values: list[str]) -> None:
        if key in _COLORS:
            self.steps += [Step(_COLORS[key], plain(value).strip().lower()) for value in values]
        elif key == "C" and self.steps:
            self.steps[-1].comment = " ".join(plain(values[0]).lower().split())
        elif key in _SET_UP and self.steps:
            error = FileError("Stones are set up in the middle of the game.", code="unsupported")
            raise error.at_move(len(self.steps) + 1)
        elif key != "PL" or not self.steps:
            self.properties.setdefault(key, []).extend(values)


def split(text: str) -> Iterator[Tree | FileError]:
    """Every game. Whatever stands between games is passed over."""
    roots = chain([0], (root.start() for root in _ROOT.finditer(text)), [len(text)])
    for position, end in pairwise(roots):
        while start := _START.search(text, position, end):
            try:
                tree, position = _parse(text, start.start(), end)
            except FileError as error:
                yield error
                break
            yield tree


def _parse(text: str, start: int, end: int) -> tuple[Tree, int]:
    tree, depth, on_main_line, position = Tree(), 0, True, start
    stop = min(end, start + limits.MAX_GAME_CHARACTERS)
    while token := _TOKEN.match(text, position, stop):
        position = token.end()
        if token[1] == "(":
            depth += 1
            if depth > limits.MAX_SGF_NESTING:
                raise limits.too_deep(limits.MAX_SGF_NESTING)
        elif token[1] == ")":
            depth, on_main_line = depth - 1, False
            if not depth:
                return tree, position
        elif on_main_line:
            tree._add(_key(token[2]), [_ESCAPE.sub(r"\1", value) for value in _VALUES.findall(token[3])])
    limits.check_size(end - start, limits.MAX_GAME_CHARACTERS, "A game", "characters")
    rest = text[position:end].strip("; \t\n")
    fault = FileError(f"{quoted(rest[:20])} is not of the form KEY[value].") if ")" in rest else cut_short()
    raise fault.at_move(len(tree.steps) + 1 if on_main_line else 0)


def _key(written: str) -> str:
    """Old files spell keys out, as in AddBlack, and only the capitals count."""
    key = plain(written)
    return key.upper() if len(key) <= 2 or key.islower() else "".join(filter(str.isupper, key))


def properties(pairs: Iterable[tuple[str, str]]) -> str:
    """Write those that have a value."""
    return "".join(f"{key}[{_escaped(value)}]" for key, value in pairs if value)


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("]", "\\]")


def _split_source(source: Source) -> Iterator[Tree | FileError]:
    # Full-width brackets are ordinary text in a comment, so they count as syntax only where there is no other.
    return split(source.text if _START.search(source.text) else plain(source.text))


# After a quotation mark it would be part of a string, in JSON or in a PGN tag.
_BEGINNING = re.compile(r'^"?[^"\n]*?\(\s*+(?:;[\s;]*+[A-Za-z]{1,20}+|GM|FF|SZ)\s*+\[', re.MULTILINE)
TREES = Syntax(Signature.TEXT, lambda source: _BEGINNING.search(source.head), _split_source)

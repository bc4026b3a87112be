"""The syntax of moves as people type them, with or without PGN's tags, numbers and comments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from banmen.core.files import facts, limits, text
from banmen.core.files.errors import FileError
from banmen.core.files.format import Signature, Source, Syntax
from banmen.core.outcome import Color, Outcome, Reason
from banmen.core.record import Record

PASS = "pass"
POINT = re.compile(r"[a-z][0-9]{1,2}")

_TAG = re.compile(r'\[\s*+([A-Za-z]\w*+)\s++"((?:[^"\\\n]|\\.)*+)"\s*+\]')
_COMMENT = re.compile(r"\{[^{}]*+\}|^[ \t]*+(?:#(?![0-9]++\W++[A-Za-z][0-9])|%|//).*+$", re.MULTILINE)
_ASIDE = re.compile(r"\([^()\[\]]*+\)")
_BROKEN_MOVE = re.compile(r"(?:(?<=\d[a-t])\n(?=\d)|(?<=\d[a-t][12])\n(?=\d[a-t]\d))", re.IGNORECASE)
_PASSES = "passes|passed|passe|pass|pa|ps|xx|@@|パス|ぱす|跳过|跳過|弃权|停一手|虚着|过"
_MOVE = re.compile(rf"[a-z][0-9]{{1,2}}+(?![0-9])|{_PASSES}|--")
_RUN = re.compile(rf"[0-9]*+((?:{_MOVE.pattern}|-)++)")
_WORD = re.compile(r"1/2-1/2|1⁄2-1⁄2|[^\s,.;:/\\|()\[\]<>{}\"'`!?=&#+_~、。・→⇒●○⚫⚪]++")
_RESULT = re.compile(r"[0-9]{1,2}-[0-9]{1,2}|1[/⁄]2-1[/⁄]2")
_NOTHING = re.compile(r"[0-9]++(?:手目?)?|-|-{3,}+|\*++|[bwxop]|black|white|move|[黒黑白][0-9]*+|\$[0-9]++")
_PACKED = re.compile(r"(?:[a-z][1-9])++")
_THREE_POINTS = re.compile(r"(?:[a-z][0-9]{1,2}){3}")
_TWO_POINTS = re.compile(r"[a-t][0-9]{1,2}[a-t][0-9]")
_NUMBER = re.compile(r"(?:move)?\W*+([0-9]{1,3})(?![0-9])(?!\.\.)")
_GLUED_NUMBERS = re.compile(r"1\. ?(?:[a-z][0-9]{1,2}){1,2}2\.")
# A game's second move is no further than this from its first.
_NEAR = 3
_SPACED_OUT = re.compile(r"\b([a-t]) ([0-9]{1,2})\b")
_STATED = {
    "1-0": Outcome(Color.BLACK, Reason.RESIGNED),
    "0-1": Outcome(Color.WHITE, Reason.RESIGNED),
    "1/2-1/2": Outcome(None, Reason.AGREED),
}


@dataclass
class Line:
    moves: list[str]
    """Points in lower case, `pass`, and whatever stands among them that is neither."""
    number: int | None = None
    """The one that the line begins with."""
    packed: bool = False
    """Whether three or more of its moves are run together."""
    other_words: int = 0
    """How many it has besides moves and a label."""
    after_gap: bool = False


Item = Line | tuple[str, str] | str | FileError


@dataclass
class MoveList:
    lines: list[Line] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    result: str | None = None

    @property
    def moves(self) -> list[str]:
        return list(chain.from_iterable(line.moves for line in self.lines))

    def parts(self, starts: list[int]) -> Iterator["MoveList"]:
        """This list cut before some of its lines. Tags belong to the first part, and the result to the last."""
        for start, end in zip([0, *starts], [*starts, None], strict=True):
            yield MoveList(self.lines[start:end], {} if start else self.tags, None if end else self.result)


def described(record: Record, found: MoveList) -> Record:
    """Add to a record of the moves what its tags say. A result has Black first."""
    tags = found.tags
    ratings = [tags.get(f"{color}elo", tags.get(f"{color}rating")) for color in Color]
    record.players = facts.two_players([tags.get(color) for color in Color], ratings)
    result = tags.get("result", found.result)
    stated = _STATED.get(result or "")
    if stated and stated.winner and "time" in tags.get("termination", "").lower():
        stated = replace(stated, reason=Reason.TIME)
    elif record.outcome is not None:
        stated = None  # a bare 1-0 is a resignation only where the board has no result
    record.outcome = facts.settled(record.outcome, stated)
    extra: dict[str, Any] = facts.known(event=tags.get("event"), date=tags.get("date"), site=tags.get("site"))
    record.extra = extra | facts.unexplained(record.outcome, result)
    return record


def split(content: str) -> Iterator[MoveList | FileError]:
    """Every game. A new one begins after a result, a title or a tag, and where numbers or points begin to repeat."""
    game, played, over, gap, length = MoveList(), set[str](), False, False, 0
    for item in _without_titles(_items(content)):
        ends = isinstance(item, FileError | tuple) or item == "title"
        if isinstance(item, tuple) and item[0] == "":
            game.result, over = (item[1], True) if game.lines and not over else (game.result, over)
            continue
        if game.lines and (ends or (isinstance(item, Line) and (over or _restarts(item, game, played, gap)))):
            yield game
            game, played, over, length = MoveList(), set(), False, 0
        if isinstance(item, FileError):
            yield item
        elif isinstance(item, tuple):
            if item[0] in game.tags:
                yield FileError("The game has no moves.")
                game = MoveList()
            game.tags[item[0]] = item[1]
        elif isinstance(item, Line):
            item.after_gap, length = gap, length + len(item.moves)
            limits.check_size(length, limits.MAX_MOVES, "A game", "moves")
            game.lines.append(item)
            played.update(item.moves)
            played.discard(PASS)
        gap = item == "gap"
    if game.lines:
        yield game
    elif game.tags:
        yield FileError("The game has no moves.")


def _restarts(line: Line, game: MoveList, played: set[str], gap: bool) -> bool:
    if game.tags:
        return False
    same_start = line.moves[0] == game.lines[0].moves[0]
    if line.number == 1:
        return same_start or game.lines[-1].number != 1
    if len(line.moves) <= 2:
        return same_start and gap and line.number is None
    if same_start and (line.packed or line.number is None):
        return True
    return len(played.intersection(line.moves)) >= max(2, len(line.moves) / 4)


def _without_titles(items: Iterable[Item]) -> Iterator[Item]:
    """A short line ahead of a game may be its first moves, or a title such as `R1`. The next line tells."""
    held: Line | None = None
    before: Item = "gap"
    gaps: list[Item] = []
    for item in items:
        if held and item == "gap":
            gaps = [item]
            continue
        if held:
            yield "title" if _is_title(held, item) else held
            yield from gaps
        opens = not isinstance(before, Line) and isinstance(item, Line) and len(item.moves) <= 2 and not item.number
        held, gaps, before = item if opens and isinstance(item, Line) else None, [], item
        if not held:
            yield item
    if held:
        yield "title" if _is_title(held, "gap") else held


def _is_title(line: Line, following: Item) -> bool:
    if not isinstance(following, Line):
        return line.other_words >= len(line.moves)
    ends = line.moves[-1], following.moves[0]
    if not all(map(POINT.fullmatch, ends)):
        return False
    far = not 0 < distance(*ends) <= _NEAR
    return following.number == 1 or far + bool(line.other_words) + (len(following.moves) > 2) >= 2


def distance(point: str, other: str) -> int:
    """In steps, diagonal ones too."""
    return max(abs(ord(point[0]) - ord(other[0])), abs(int(point[1:]) - int(other[1:])))


def _items(content: str) -> Iterator[Item]:
    """Lines of moves, tags, results (as a tag without a name), and the words `gap` and `title` for other lines."""
    content = _BROKEN_MOVE.sub("", _COMMENT.sub(" ", content))
    after_moves = False
    for line in text.lines(content):
        if len(line) > limits.MAX_LINE_CHARACTERS:
            yield limits.too_large(limits.MAX_LINE_CHARACTERS, "A line", "characters")
            continue
        # Split by a pattern with two groups, a line is text, then a tag's name and value, then text, and so on.
        parts = _TAG.split(line)
        for index in range(0, len(parts), 3):
            if index:
                yield parts[index - 2].lower(), re.sub(r"\\(.)", r"\1", parts[index - 1])
            if len(parts) == 1 or parts[index].strip():
                for item in _read_line(parts[index].strip().lower(), after_moves):
                    after_moves = isinstance(item, Line)
                    yield item


def _read_line(line: str, after_moves: bool) -> Iterator[Item]:
    if _PACKED.fullmatch(line):
        yield Line(POINT.findall(line), packed=len(line) >= 6)
        return
    if _GLUED_NUMBERS.match(line):
        line = _unglued(line)
    if not POINT.search(line) and len(_SPACED_OUT.findall(line)) > 1:
        line = _SPACED_OUT.sub(r"\1\2", line)
    bare, removed = line, 1
    for _ in range(8):  # variations within variations
        bare, removed = _ASIDE.subn(" ", bare) if removed else (bare, 0)
    words = _WORD.findall(bare if POINT.search(bare) else line)
    moves: list[str] = []
    result, strays = None, 0
    for word in words:
        if _RESULT.fullmatch(word):
            result = word.replace("⁄", "/")
            if any(map(POINT.fullmatch, moves)):
                break
        elif not _NOTHING.fullmatch(word):
            found = _moves_in(word)
            strays += not found
            moves += found or [word]
            result = None
    points = sum(bool(POINT.fullmatch(move)) for move in moves)
    is_pairing = points <= 2 and "vs" in moves  # as in A1 vs B2
    number = int(found_number[1]) if (found_number := _NUMBER.match(line)) else None
    # Next to other moves, a line with one move is part of the game however much else it says.
    goes_on = after_moves and number is not None and points
    has_moves = (points > strays or goes_on or (points and POINT.fullmatch(moves[0]))) and not is_pairing
    if has_moves or (
        after_moves and not is_pairing and moves and all(len(move) <= 2 or move == PASS for move in moves)
    ):
        kept = _without_labels(moves, labelled=not goes_on) if points else moves
        other_words = 0 if ":" in line else len(moves) - len(kept)
        yield Line(kept, number, bool(_THREE_POINTS.search(line)), other_words)
    elif moves:
        yield "title"
        return
    elif result is None:
        yield "gap"
    if result:
        yield "", result


def _unglued(line: str) -> str:
    """In `1.f52.d6`, only counting tells a move from the next number."""
    parts = line.split(".")
    return " ".join(["1.", *(part.removesuffix(str(number)) for number, part in enumerate(parts[1:-1], 2)), parts[-1]])


def _moves_in(word: str) -> list[str]:
    """The moves of a word that is mostly moves, with each fault among them as one more."""
    if run := _RUN.fullmatch(word):
        return [_spelled(move) for move in _MOVE.findall(run[1])]
    parts = [part for part in re.split(f"({_MOVE.pattern})", word) if part.strip("-") or part == "--"]
    points = sum(bool(POINT.fullmatch(part)) for part in parts)
    if (_TWO_POINTS.search(word) or not word.isascii()) and points * 4 >= len(word.encode("ascii", "ignore")) > 0:
        return [_spelled(part) if _MOVE.fullmatch(part) else part for part in parts if not _NOTHING.fullmatch(part)]
    return []


def _spelled(move: str) -> str:
    return f"{move[0]}{int(move[1:])}" if POINT.fullmatch(move) else PASS


def _without_labels(moves: list[str], *, labelled: bool) -> list[str]:
    """Words before the first move and after the last are a label or a remark, unless they may be a mistyped move."""

    def is_word(move: str) -> bool:
        return move != PASS and not POINT.fullmatch(move) and (len(move) > 2 or not move.isascii() or move == "vs")

    first = next(index for index, move in enumerate(moves) if POINT.fullmatch(move))
    last = next(index for index in reversed(range(len(moves))) if POINT.fullmatch(moves[index]))
    before, after = moves[:first], moves[last + 1 :]
    remark = next((index for index, move in enumerate(after) if is_word(move) and not _is_mistyped(move)), len(after))
    labelled = labelled and any(is_word(move) and not _is_mistyped(move) for move in before)
    return [*([] if labelled else before), *moves[first : last + 1], *after[:remark]]


def _is_mistyped(word: str) -> bool:
    return len(word) <= 4 and word.isascii() and any(map(str.isdigit, word))


def _recognises(source: Source) -> bool:
    head = source.head
    return any(
        isinstance(item, FileError) or (isinstance(item, Line) and any(map(POINT.fullmatch, item.moves)))
        for item in _without_titles(_items(head))
    )


MOVE_LISTS = Syntax(Signature.LOOSE_TEXT, _recognises, lambda source: split(text.plain(source.text)))

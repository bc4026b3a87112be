"""The syntax of JSON files: one object, one a line, or an array of them."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from banmen.core.files import limits
from banmen.core.files.errors import FileError, cut_short
from banmen.core.files.format import Signature, Source, Syntax
from banmen.core.files.text import plain

# Othello Quest's messages come with a prefix such as `5:::`.
_BEGINNING = re.compile(r'^[ \t\[\d:]*+\{\s*+"', re.MULTILINE)
_NEXT_BRACKET = re.compile(r'(?:[^][{}"]++|"(?:[^"\\\n]++|\\.)*+")*+([][{}])')


def _split(source: Source) -> Iterator[dict[str, Any] | FileError]:
    text = source.text if _BEGINNING.search(source.text) else plain(source.text)
    beginning = _BEGINNING.search(text)
    start = text.find("{", beginning.start() if beginning else 0)
    while start >= 0:
        try:
            end = _end_of_object(text, start)
        except FileError as error:
            yield error
            start = text.find("\n{", start) + 1 or -1
        else:
            yield _parse(text[start:end])
            start = text.find("{", end)


def _end_of_object(text: str, start: int) -> int:
    """Found before parsing, so that the parser never meets deep nesting."""
    depth, position, stop = 0, start, start + limits.MAX_GAME_CHARACTERS
    while bracket := _NEXT_BRACKET.match(text, position, stop):
        position = bracket.end()
        if depth and text.endswith("}\n{", 0, position):  # the next game of the file
            raise cut_short()
        depth += 1 if bracket[1] in "[{" else -1
        if depth > limits.MAX_JSON_NESTING:
            raise limits.too_deep(limits.MAX_JSON_NESTING)
        if not depth:
            return position
    if len(text) > stop and text.find("\n{", start, stop) < 0:
        raise limits.too_large(limits.MAX_GAME_CHARACTERS, "A game", "characters")
    raise cut_short()


def _parse(text: str) -> dict[str, Any] | FileError:
    try:
        try:
            found: dict[str, Any] = json.loads(text, parse_float=_finite, parse_constant=_refuse)
        except json.JSONDecodeError:
            found = json.loads(plain(text), parse_float=_finite, parse_constant=_refuse)
    except ValueError as error:
        return FileError(f"This is not valid JSON: {error}.")
    return found


def _finite(text: str) -> float:
    """Tables write whole numbers as 840.0."""
    value = float(text)
    if not math.isfinite(value):
        _refuse(text)
    return int(value) if text.endswith(".0") else value


def _refuse(text: str) -> NoReturn:
    raise ValueError(f"{text[:20]} is not a number")


JSON_OBJECTS = Syntax(Signature.TEXT, lambda source: _BEGINNING.search(source.head), _split)

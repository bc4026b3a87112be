"""How the hall shows a player to others."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from banmen.core.errors import BanmenError

MAX_NAME_LENGTH = 24
_JOINERS = "\u200c\u200d"  # invisible, but Persian and Indic scripts cannot be written without them
_FILLERS = "\u115f\u1160\u2800"  # letters and symbols that print as blanks
# Unicode's default-ignorable marks, which Python counts as printable.
_IGNORABLE = re.compile(r"[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@dataclass(frozen=True)
class Person:
    name: str | None = None
    registered: bool = False


People = Mapping[str, Person]
"""By player id. Names are looked up when shown and never saved with a game, so a deleted one is gone everywhere."""


def checked_name(text: str) -> str:
    """A name in any script, tidied. Control characters, which could disguise it or its neighbours, are refused."""
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or all(unicodedata.category(mark)[0] == "M" for mark in name_key(name)):
        raise BanmenError(f"A name has 1 to {MAX_NAME_LENGTH} characters.", code="invalid-name")
    if any(mark in _FILLERS or not (mark.isprintable() or mark in _JOINERS) for mark in name):
        raise BanmenError("A name cannot hold invisible or control characters.", code="invalid-name")
    return name


def name_key(name: str) -> str:
    """What two names must differ in: more than letter case, character width, spacing or invisible marks."""
    folded = unicodedata.normalize("NFKC", _IGNORABLE.sub("", unicodedata.normalize("NFKC", name)).casefold())
    return "".join(mark for mark in folded if mark.isprintable() and mark != " ")

"""Even starts: a few moves, unlike any that people study, after which neither side is ahead."""

import functools
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from banmen.books.files import rows_of
from banmen.books.shelf import VOLUMES
from banmen.core.errors import SettingsError
from banmen.core.game import BaseGame
from banmen.games import kind_of

ANY_VARIANT = "-"


def even_starts(game: str, *, seed: int | None = None, **settings: Any) -> Iterator[BaseGame]:
    """Yield every start once, in a random order, as a game with Black to move. Raises SettingsError if there are none.

    >>> next(even_starts("gomoku", rule="renju")).turn.value
    'black'
    """
    kind = kind_of(game)
    checked = kind.checked_settings(settings)
    lines = _lines_for(kind.name, checked)
    return (kind.game_type.from_moves(line, checked) for line in random.Random(seed).sample(lines, len(lines)))


def has_starts(game: str, settings: Mapping[str, Any]) -> bool:
    """For settings that have been checked."""
    return game in VOLUMES and all(settings.get(name, value) == value for name, value in VOLUMES[game].needs.items())


def draw_start(game: str, settings: Mapping[str, Any], rng: random.Random, last: Sequence[str] = ()) -> list[str]:
    """The moves of one start other than the `last`, for settings that have been checked."""
    played = " ".join(last)
    return rng.choice([line for line in _lines_for(game, settings) if line != played]).split()


def _lines_for(game: str, settings: Mapping[str, Any]) -> Sequence[str]:
    if game not in VOLUMES:
        raise SettingsError(f"{game} has no even starts.", code="no-even-start")
    volume = VOLUMES[game]
    if not has_starts(game, settings):
        raise SettingsError(f"An even start needs {volume.needs_in_words}.", code="no-even-start")
    return _lines(game, ANY_VARIANT if volume.variant is None else settings[volume.variant])


@functools.cache
def _lines(game: str, variant: str) -> tuple[str, ...]:
    return tuple(line for name, line in rows_of(f"{game}-starts") if name == variant)

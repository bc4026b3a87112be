"""Laying mines at random around a first click."""

import random
from enum import StrEnum
from typing import NamedTuple

from banmen.core.errors import SettingsError, quoted
from banmen.core.settings import one_of, whole_number
from banmen.mines.grid import MAX_SIDE, neighbours
from banmen.mines.layout import Layout
from banmen.mines.no_guess.repair import without_guesses


class FirstClick(StrEnum):
    """What the first click is promised."""

    SAFE = "safe"
    """It is not a mine."""
    OPENING = "opening"
    """No mine touches it either."""
    NO_GUESS = "no-guess"
    """It is an opening, and logic alone clears the board from there."""


class Size(NamedTuple):
    width: int
    height: int
    mines: int


BEGINNER = Size(9, 9, 10)
INTERMEDIATE = Size(16, 16, 40)
EXPERT = Size(30, 16, 99)


def check_size(width: int, height: int, mines: int, first_click: FirstClick) -> Size:
    """Refuse a board that could not keep its promise wherever the first click fell."""
    whole_number("width", width, 1, MAX_SIDE)
    whole_number("height", height, 1, MAX_SIDE)
    kept_clear = 1 if first_click is FirstClick.SAFE else min(width, 3) * min(height, 3)
    return Size(width, height, whole_number("mines", mines, 0, width * height - kept_clear))


def generate(
    width: int,
    height: int,
    mines: int,
    *,
    start: tuple[int, int],
    first_click: FirstClick | str = FirstClick.OPENING,
    seed: int | None = None,
) -> Layout:
    """A random layout that keeps the promise made to a first click at `start`, which is (x, y).

    A seed repeats a layout within one version of Banmen; to keep a board, keep its `rows`. With `"no-guess"`,
    raises `NoGuessError` if the board is too crowded for one to be found.

    >>> layout = generate(*BEGINNER, start=(0, 0), first_click="opening", seed=1)
    >>> layout.mines, layout.rows[0][:2], layout.rows[1][:2]
    (10, '..', '..')
    """
    promise = one_of("first_click", first_click, FirstClick)
    check_size(width, height, 0, promise)
    if not isinstance(start, tuple | list) or len(start) != 2:
        raise SettingsError(f"start must be a cell (x, y), not {quoted(start)}.")
    first = whole_number("start's y", start[1], 0, height - 1) * width + whole_number(
        "start's x", start[0], 0, width - 1
    )
    clear = {first} if promise is FirstClick.SAFE else {first, *neighbours(width, height)[first]}
    free = [cell for cell in range(width * height) if cell not in clear]
    whole_number("mines", mines, 0, len(free))
    rng = random.Random(seed)
    layout = Layout(width, height, frozenset(rng.sample(free, mines)))
    return without_guesses(layout, first, rng) if promise is FirstClick.NO_GUESS else layout

"""Slow, obviously right answers to compare the solver with, and positions to ask about."""

import random
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from banmen import mines


def cells(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def around(cell):
    x, y = cell
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}


def fits(rows, layout, numbers):
    return all(len(around((x, y)) & layout) == int(rows[y][x]) for x, y in numbers)


def layouts(rows, count):
    numbers = cells(rows, "012345678")
    return [layout for layout in map(frozenset, combinations(cells(rows, ".F"), count)) if fits(rows, layout, numbers)]


def proved_by(rows, numbers, known_mines, count=None):
    """The safe cells and mines that follow from these numbers and mines alone, and the mine count if it is given."""
    known = set(known_mines)
    free = set(cells(rows, ".F")) - known
    if count is None:
        free &= set().union(*map(around, numbers))
    sizes = range(len(free) + 1) if count is None else [count - len(known)]
    ways = [set(way) for size in sizes for way in combinations(free, size) if fits(rows, known.union(way), numbers)]
    return free.difference(*ways), free.intersection(*ways)


def wins_by_cell(rows, count):
    """In how many layouts perfect play wins after opening each covered cell."""
    covered = frozenset(cells(rows, ".F"))

    def after(cell, possible, closed):
        outcomes = {}
        for layout in possible:
            if cell not in layout:
                outcomes.setdefault(len(around(cell) & layout), []).append(layout)
        return sum(wins(tuple(group), closed - {cell}) for group in outcomes.values())

    @cache
    def wins(possible, closed):
        return 1 if len(possible) == 1 else max(after(cell, possible, closed) for cell in closed)

    return {cell: after(cell, layouts(rows, count), covered) for cell in covered}


@st.composite
def positions(draw, most_covered=12):
    """Rows and a mine count that some layout fits, with flags both right and wrong."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    width, height = rng.randint(2, 6), rng.randint(1, 4)
    board = [(x, y) for y in range(height) for x in range(width)]
    most = min(most_covered, len(board))
    covered = rng.sample(board, rng.randint(max(most // 2, 2), most))
    layout = set(covered[: rng.randint(0, len(covered) * 2 // 3)])
    marks = [rng.choice("....F") if cell in covered else str(len(around(cell) & layout)) for cell in board]
    return ["".join(marks[y * width : (y + 1) * width]) for y in range(height)], len(layout)


def scattered(side, density, opened, seed=0):
    """A square board with cells opened at random, as no game would leave it."""
    layout = mines.generate(side, side, int(side * side * density), start=(0, 0), first_click="safe", seed=seed)
    rng = random.Random(seed)
    marks = "".join(str(number) if number < 9 and rng.random() < opened else "." for number in layout.numbers)
    return [marks[y * side : (y + 1) * side] for y in range(side)], layout.mines

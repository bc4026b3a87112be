"""Clues, and what each proves by itself."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import NamedTuple

from banmen.mines.solver.position import Position

Clue = tuple[frozenset[int], int]
"""The undecided cells around a number, and how many mines are among them."""
Clues = dict[int, Clue]
"""Clues by their number's cell."""

# Whole-board rounds settle nearly everything in a played position; `settle` follows the rare long chains.
_WHOLE_BOARD_ROUNDS = 6
_IS_COVERED = bytes(mark in b".F" for mark in range(256))
_IS_OPEN = bytes(mark in b"012345678" for mark in range(256))
_VALUE = bytes(mark - ord("0") if _IS_OPEN[mark] else 0 for mark in range(256))


class ContradictionError(Exception):
    """No layout fits. `cell` is a number that cannot be met."""

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Reading(NamedTuple):
    safe: list[int]
    mines: list[int]
    undecided: frozenset[int]
    clues: Clues


def read_clues(position: Position) -> Reading:
    """Decide the obvious cells, and give the clues that remain.

    The board is held in big integers with a byte a cell, so that one addition works on every cell at once.
    """
    size, row = len(position.marks), 8 * position.stride
    ones = int.from_bytes(b"\1" * size, "little")
    undecided, opened, numbers = (
        int.from_bytes(position.marks.translate(table), "little") for table in (_IS_COVERED, _IS_OPEN, _VALUE)
    )

    def nearby(cells: int) -> int:
        cells += (cells << 8) + (cells >> 8)
        return cells + (cells << row) + (cells >> row)

    def nonzero(counts: int, fifteens: int = 15 * ones) -> int:
        return (counts + fifteens) >> 4 & ones

    def listed(cells: int) -> Iterator[int]:
        return compress(count(), cells.to_bytes(size, "little"))

    safe = mines = 0
    for _ in range(_WHOLE_BOARD_ROUNDS):
        full = opened & ~nonzero(numbers ^ nearby(mines | undecided))
        mines |= undecided & nonzero(nearby(full))
        undecided &= ~mines
        satisfied = opened & ~nonzero(numbers ^ nearby(mines))
        cleared = undecided & nonzero(nearby(satisfied))
        if not cleared:
            break
        safe |= cleared
        undecided ^= cleared

    found = nearby(mines)
    mines_near = found.to_bytes(size + position.stride + 1, "little")
    left = frozenset(listed(undecided))
    clues = {
        cell: (position.around(cell, left), position.number(cell) - mines_near[cell])
        for cell in listed(opened & nonzero(numbers ^ found | nearby(undecided)))
    }
    return Reading(list(listed(safe)), list(listed(mines)), left, clues)


def settle(
    position: Position, clues: Clues, safe: Iterable[int] = (), mines: Iterable[int] = ()
) -> tuple[set[int], set[int]]:
    """Take decided cells out of `clues`, in place, with all that follows one number at a time.

    Returns the safe cells and the mines, those given included.
    """
    all_safe, all_mines = set(safe), set(mines)
    waiting = [cell + offset for cell in all_safe | all_mines for offset in position.offsets]
    waiting += [number for number, (cells, need) in clues.items() if not 0 < need < len(cells)]
    for number in waiting:  # the list grows as it is walked
        if number not in clues:
            continue
        cells, need = clues[number]
        unsafe = cells - all_safe
        cells = unsafe - all_mines
        need -= len(unsafe) - len(cells)
        if 0 < need < len(cells):
            clues[number] = cells, need
            continue
        if need not in (0, len(cells)):
            raise ContradictionError(number)
        del clues[number]
        (all_mines if need else all_safe).update(cells)
        waiting += [cell + offset for cell in cells for offset in position.offsets]
    return all_safe, all_mines


def numbers_by_cell(clues: Clues) -> dict[int, list[int]]:
    """For each cell in a clue, the numbers that touch it."""
    touching: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            if cell in touching:
                touching[cell].append(number)
            else:
                touching[cell] = [number]
    return touching


def split(clues: Clues) -> Iterator[Clues]:
    """Groups of clues that share no cell with another group."""
    touching, left = numbers_by_cell(clues), dict(clues)
    for first in clues:
        if first not in left:
            continue
        group = {first: left.pop(first)}
        waiting = [first]
        for number in waiting:
            for cell in group[number][0]:
                for other in touching.pop(cell, ()):
                    if other in left:
                        group[other] = left.pop(other)
                        waiting.append(other)
        yield group

"""The exact count of a whole position: its parts and the cells beyond them, joined by the mine count."""

import math
import sys
from collections.abc import Collection
from functools import cached_property
from operator import mul

from banmen.core.errors import quoted
from banmen.mines.solver.budget import Budget, product_steps
from banmen.mines.solver.clues import Clue, Clues, ContradictionError, read_clues, settle, split
from banmen.mines.solver.errors import ImpossiblePositionError
from banmen.mines.solver.part import Part, count_part
from banmen.mines.solver.position import Position

_ALMOST_NEVER, _ALMOST_ALWAYS = sys.float_info.min, math.nextafter(1, 0)


class Counter:
    """What the counts of one call share: the board, the budget, and the parts counted so far."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self.position, self.budget = position, budget
        self._counted: dict[frozenset[tuple[int, Clue]], Part] = {}

    def parts(self, clues: Clues) -> list[Part]:
        self.budget.spend(8 * len(clues))
        parts = []
        for group in split(clues):
            key = frozenset(group.items())
            if key not in self._counted:
                self._counted[key] = count_part(group, self.position.stride, self.budget)
            parts.append(self._counted[key])
        return parts


class Census:
    """Every layout of some undecided cells.

    `interior` holds those that touch no number. `settled_safe` and `settled_mines` were decided on the way here,
    and are no longer among the cells. `layouts` is 0 if the mine count cannot be met.
    """

    def __init__(
        self,
        counter: Counter,
        parts: list[Part],
        interior: frozenset[int],
        mines_left: int,
        settled: tuple[set[int], set[int]],
    ) -> None:
        self.counter, self.parts, self.interior, self.mines_left = counter, parts, interior, mines_left
        self.settled_safe, self.settled_mines = settled
        # A part whose mine count is fixed multiplies every total alike, and stays out of the sums.
        self._varying = [part for part in parts if len(part.layouts) > 1]
        self._spare_mines = mines_left - sum([part.fewest for part in parts])
        self._tallies = [[1]]  # of the first n varying parts, by mines above their fewest
        for part in self._varying:
            self._tallies.append(_join(self._tallies[-1], part.layouts, counter.budget))
        self._interior_ways, scale = _ways(len(interior), self._spare_mines, len(self._tallies[-1]), counter.budget)
        self._weight: int = sum(map(mul, self._tallies[-1], self._interior_ways))
        self.layouts = self._weight * scale * math.prod([part.layouts[0] for part in parts if len(part.layouts) == 1])

    @cached_property
    def cells(self) -> frozenset[int]:
        return self.interior.union(*[part.cells for part in self.parts])

    @cached_property
    def risks(self) -> list[tuple[float, Collection[int]]]:
        """Groups of cells, each with its cells' chance of a mine, the interior last. Only a certainty is 0 or 1."""
        risks: list[tuple[float, Collection[int]]] = []
        for part in self.parts:
            if len(part.layouts) == 1:
                risks += [(_chance(mines[0], part.layouts[0] * len(box)), box) for box, mines in part.boxes]
        later = self._interior_ways  # the ways to fill all that comes after a part, by the extra mines used so far
        for part, earlier in zip(reversed(self._varying), reversed(self._tallies[:-1]), strict=True):
            terms = len(part.layouts)
            size = self._weight.bit_length()
            self.counter.budget.spend(terms * (len(earlier) + len(part.boxes)) * product_steps(size // 2, size // 2))
            weights = [sum(map(mul, earlier, later[extra:])) for extra in range(terms)]
            risks += [
                (_chance(sum(map(mul, mines, weights)), self._weight * len(box)), box) for box, mines in part.boxes
            ]
            later = [sum(map(mul, part.layouts, later[used : used + terms])) for used in range(len(earlier))]
        if self.interior:
            weights = list(map(mul, self._tallies[-1], self._interior_ways))
            inside = sum([weight * (self._spare_mines - extra) for extra, weight in enumerate(weights)])
            risks.append((_chance(inside, self._weight * len(self.interior)), self.interior))
        return risks

    def risk(self, cell: int) -> float:
        """The chance of a mine in a cell that is undecided or settled safe."""
        if cell in self.interior:
            return self.risks[-1][0]
        return 0.0 if cell in self.settled_safe else self._frontier_risks[cell]

    @cached_property
    def _frontier_risks(self) -> dict[int, float]:
        return {cell: risk for risk, cells in self.risks if cells is not self.interior for cell in cells}

    def certain(self) -> tuple[set[int], set[int]]:
        """The safe cells and the mines, those settled included."""
        safe, mines = set(self.settled_safe), set(self.settled_mines)
        for risk, cells in self.risks:
            if risk in (0, 1):
                (mines if risk else safe).update(cells)
        return safe, mines

    def assuming(
        self, safe: Collection[int] = (), mines: Collection[int] = (), shown: Clues | None = None
    ) -> "Census | None":
        """The layouts in which some undecided cells are safe, others are mines, and new numbers hold; None if none."""
        counter, clues, kept = self.counter, dict(shown or {}), []
        counter.budget.spend(40 + 2 * len(self.parts) + len(self.interior) // 32)
        touched = {*safe, *mines}.union(*[cells for cells, _ in clues.values()])
        for part in self.parts:
            if part.cells.isdisjoint(touched):
                kept.append(part)
            else:
                clues.update(part.clues)
        try:
            settled = settle(counter.position, clues, safe, mines)
            parts = kept + counter.parts(clues)
        except ContradictionError:
            return None
        interior = self.interior if self.interior.isdisjoint(touched) else self.interior - touched
        census = Census(counter, parts, interior, self.mines_left - len(settled[1]), settled)
        return census if census.layouts else None


def take_census(position: Position, budget: Budget) -> Census:
    """Count a position, or say why no layout fits it."""
    counter, reading = Counter(position, budget), read_clues(position)
    try:
        safe, mines = settle(position, reading.clues)
        parts = counter.parts(reading.clues)
    except ContradictionError as contradiction:
        raise unmet_number(position, contradiction.cell) from None
    interior = reading.undecided.difference(safe, mines, *[part.cells for part in parts])
    safe.update(reading.safe)
    mines.update(reading.mines)
    census = Census(counter, parts, interior, position.mines - len(mines), (safe, mines))
    if not census.layouts:
        raise _unmet_count(position.mines, parts, len(mines), len(interior))
    return census


def unmet_number(position: Position, cell: int) -> ImpossiblePositionError:
    x, y = position.point(cell)
    return ImpossiblePositionError(
        f"No layout fits: the {position.number(cell)} at {x},{y} cannot be met along with the cells around it.", (x, y)
    )


def _unmet_count(mines: int, parts: Collection[Part], found: int, interior: int) -> ImpossiblePositionError:
    fewest = found + sum(part.fewest for part in parts)
    most = fewest + interior + sum(len(part.layouts) - 1 for part in parts)
    if mines < fewest:
        cause = f"the numbers need at least {fewest}"
    elif mines > most:
        cause = f"there is room for at most {most}"
    else:
        cause = f"the numbers allow some counts from {fewest} to {most}, but not that one"
    return ImpossiblePositionError(f"No layout fits a mine count of {quoted(mines)}: {cause}.")


def _join(tally: list[int], other: list[int], budget: Budget) -> list[int]:
    """The product of two polynomials."""
    budget.spend(len(tally) * len(other) * product_steps(max(tally).bit_length(), max(other).bit_length()))
    joined = [0] * (len(tally) + len(other) - 1)
    for extra, ways in enumerate(other):
        for used, layouts in enumerate(tally, extra):
            joined[used] += layouts * ways
    return joined


def _ways(cells: int, mines: int, terms: int, budget: Budget) -> tuple[list[int], int]:
    """The ways to put `mines`, one fewer, and so on into some cells, with their common factor taken out."""
    ways = [0] * terms
    possible = range(max(mines - cells, 0), min(terms, mines + 1))
    if not possible:
        return ways, 0
    current = math.comb(cells, mines - possible[0])
    size = current.bit_length()
    budget.spend(8 * product_steps(size, size) + len(possible) * product_steps(size, size // 8))
    for fewer in possible:
        ways[fewer] = current
        current = current * (mines - fewer) // (cells - mines + fewer + 1)
    scale = math.gcd(*ways)
    return [term // scale for term in ways], scale


def _chance(mines: int, cells: int) -> float:
    chance = mines / cells
    if 0 < chance < 1 or mines in (0, cells):
        return chance
    return _ALMOST_ALWAYS if chance else _ALMOST_NEVER

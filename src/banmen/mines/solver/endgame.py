"""Perfect play where few layouts are left, by trying every cell in every set of layouts that play can lead to.

A set of layouts is an integer with a bit for each.
"""

from collections.abc import Iterable
from itertools import combinations

from banmen.mines.solver.budget import Budget
from banmen.mines.solver.clues import numbers_by_cell
from banmen.mines.solver.part import Part
from banmen.mines.solver.position import Position

_Option = tuple[int, int, list[int]]
"""A cell, the layouts in which it is safe, and those layouts split by the number that it would show."""


def list_layouts(parts: list[Part], interior: frozenset[int], mines: int, budget: Budget) -> list[frozenset[int]]:
    """Every way to put exactly `mines` mines in these parts and interior cells, as the cells that hold them."""
    # Bit n of `fillable[i]` says that the parts from i on and the interior can hold n mines between them.
    fillable = [(2 << len(interior)) - 1]
    for part in reversed(parts):
        totals = 0
        for used, ways in enumerate(part.layouts, part.fewest):
            if ways:
                totals |= fillable[0] << used
        fillable.insert(0, totals)
    layouts: list[frozenset[int]] = [frozenset()]
    for part, rest in zip(parts, fillable[1:], strict=True):
        fillings = _fillings(part, mines, budget)
        budget.spend(len(layouts) * len(fillings))
        layouts = [
            layout | filling
            for layout in layouts
            for filling in fillings
            if (left := mines - len(layout) - len(filling)) >= 0 and rest >> left & 1
        ]
    return [layout.union(inside) for layout in layouts for inside in combinations(interior, mines - len(layout))]


def _fillings(part: Part, most: int, budget: Budget) -> list[frozenset[int]]:
    touching, unfilled = numbers_by_cell(part.clues), set(part.cells)
    fillings: list[frozenset[int]] = [frozenset()]
    for box, _ in part.boxes:
        unfilled.difference_update(box)
        choices = [choice for mines in range(len(box) + 1) for choice in combinations(box, mines)]
        budget.spend(2 * len(fillings) * len(choices))
        fillings = [filling.union(choice) for filling in fillings for choice in choices]
        for cells, need in (part.clues[number] for number in touching[box[0]]):
            least = need - len(cells & unfilled)
            fillings = [
                filling for filling in fillings if least <= len(filling & cells) <= need and len(filling) <= most
            ]
    return fillings


def best_cell(position: Position, cells: frozenset[int], layouts: list[frozenset[int]], budget: Budget) -> int:
    """The cell that wins in the most layouts. None of `cells` may be safe in all of them."""
    budget.spend(len(layouts) * len(layouts[0]) // 4 + 20 * len(cells))
    mined = dict.fromkeys(cells, 0)
    for index, layout in enumerate(layouts):
        for cell in layout:
            mined[cell] |= 1 << index
    everything = (1 << len(layouts)) - 1
    options = []
    for cell in sorted(cells):
        safe = everything ^ mined[cell]
        options.append((cell, safe, _by_number(safe, [mined[other] for other in position.around(cell, cells)])))
    best = _Search(budget).best_guess(everything, options)[1]
    return max(options, key=lambda option: option[1].bit_count())[0] if best is None else best


def _by_number(layouts: int, neighbours: Iterable[int]) -> list[int]:
    showing = [layouts]
    for mined in neighbours:
        showing = [same & ~mined | lower & mined for same, lower in zip([*showing, 0], [0, *showing], strict=True)]
    return [group for group in showing if group]


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best_guess(self, layouts: int, options: list[_Option]) -> tuple[int, int | None]:
        """How many of the layouts perfect play wins, and its first cell; None if no cell can tell any two apart."""
        self._budget.spend(6 + 2 * len(options))
        # 1. A cell that can show only one number teaches nothing, now or later. A safe one that teaches is free.
        useful = []
        for cell, safe, groups in options:
            safe &= layouts
            if len(groups := [shared for group in groups if (shared := group & safe)]) > 1:
                useful.append((cell, safe, groups))
        useful.sort(key=lambda option: -option[1].bit_count())

        # 2. Try the safest first: a cell cannot win more layouts than it survives.
        most, best = 1, None
        for cell, safe, groups in useful:
            hope = safe.bit_count()
            if hope <= most:
                break
            for group in groups:
                size = group.bit_count()
                if size > 1:
                    if group not in self._wins:
                        self._wins[group] = self.best_guess(group, useful)[0]
                    hope -= size - self._wins[group]
                    if hope <= most:
                        break
            else:
                most, best = hope, cell
            if safe == layouts:
                break
        return most, best

"""Guesses that no later number can spare the player.

Two layouts are twins if every cell that is safe in both shows the same number in both. Whatever is played, at most one
of them is won, so opening a cell that differs between them risks nothing that was not already lost.
"""

from collections.abc import Iterator

from banmen.mines.solver.census import Census
from banmen.mines.solver.part import Part

# Twins that need more mines than this around them are too rare to be worth a count.
_MOST_BLOCKERS = 2


def sealed_parts(census: Census) -> Iterator[Part]:
    """Parts that no cell outside them, and no mine count, can tell anything about."""
    around, cells = census.counter.position.around, census.cells
    for part in census.parts:
        if len(part.layouts) == 1 and all(around(cell, cells) <= part.cells for cell in part.cells):
            yield part


def unavoidable_flip(census: Census) -> int | None:
    """A cell of a 50/50 that must be guessed sooner or later: a chain of pairs that each hold one mine."""
    for part in census.parts:
        partners: dict[int, list[int]] = {}
        for cells, _ in part.clues.values():
            if len(cells) == 2:
                first, second = cells
                partners.setdefault(first, []).append(second)
                partners.setdefault(second, []).append(first)
        for start in sorted(partners):
            if start not in partners:
                continue
            sides, chain = {start: 1}, [start]
            for cell in chain:
                for other in partners.pop(cell):
                    if other not in sides:
                        sides[other] = -sides[cell]
                        chain.append(other)
            if _witnesses(census, sides) == []:
                return start
    return None


def twinned_layouts(census: Census) -> dict[int, int]:
    """For frontier cells, in how many layouts the cell is a mine that could move unseen within a pair or a square."""
    stride, cells = census.counter.position.stride, census.cells
    frontier = cells - census.interior
    twinned: dict[int, int] = {}
    for cell in sorted(frontier):
        right, below, across = cell + 1, cell + stride, cell + stride + 1
        for one_side, other_side in ((cell,), (right,)), ((cell,), (below,)), ((cell, across), (right, below)):
            if not frontier.issuperset(one_side + other_side):
                continue
            blockers = _witnesses(census, dict.fromkeys(one_side, 1) | dict.fromkeys(other_side, -1))
            if blockers is None or len(blockers) > _MOST_BLOCKERS:
                continue
            if twins := census.assuming(safe=other_side, mines=[*one_side, *blockers]):
                for member in one_side + other_side:
                    twinned[member] = max(twinned.get(member, 0), twins.layouts)
    return twinned


def _witnesses(census: Census, sides: dict[int, int]) -> list[int] | None:
    """The undecided cells whose number would change if the mines moved from the cells marked 1 to those marked -1.

    None if a number that is already open would change, or the mine count.
    """
    if sum(sides.values()):
        return None
    position = census.counter.position
    change: dict[int, int] = {}
    for cell, side in sides.items():
        for offset in position.offsets:
            change[cell + offset] = change.get(cell + offset, 0) + side
    changed = [cell for cell, by in change.items() if by and cell not in sides]
    if any(position.is_open(cell) for cell in changed):
        return None
    return [cell for cell in changed if cell in census.cells]

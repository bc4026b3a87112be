"""Finding the smallest argument of each kind that proves something."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from banmen.mines.solver.budget import Budget
from banmen.mines.solver.census import Census, Counter
from banmen.mines.solver.clues import Clues, numbers_by_cell, split
from banmen.mines.solver.errors import TooComplexError
from banmen.mines.solver.position import Position
from banmen.mines.solver.steps import Pattern

# Past this, the smallest argument found so far is given.
_SHRINKING_STEPS = 600_000
_NONE: frozenset[int] = frozenset()


class Proof(NamedTuple):
    pattern: Pattern
    numbers: tuple[int, ...]
    counts: dict[str, int]
    safe: frozenset[int]
    mines: frozenset[int]


def by_one_number(position: Position, clues: Clues) -> Iterator[Proof]:
    for number, (cells, need) in clues.items():
        shown = position.number(number)
        if need == 0:
            yield Proof(Pattern.SATISFIED if shown else Pattern.ZERO, (number,), {"number": shown}, cells, _NONE)
        elif need == len(cells):
            yield Proof(Pattern.FULL, (number,), {"number": shown}, _NONE, cells)


def by_two_numbers(position: Position, clues: Clues) -> Iterator[Proof]:
    """Where one number, even with all its own cells mined, must put in the shared cells all that the other needs."""
    for first, others in _overlapping(clues).items():
        cells, need = clues[first]
        for second in others:
            other_cells, other_need = clues[second]
            apart = cells - other_cells
            if need - len(apart) == other_need and cells != other_cells:
                safe = other_cells - cells
                pattern = Pattern.SUBSET if not apart else Pattern.OVERLAP if safe else Pattern.SURPLUS
                counts = {
                    "first": position.number(first),
                    "second": position.number(second),
                    "first_needs": need,
                    "second_needs": other_need,
                    "apart": len(apart),
                }
                yield Proof(pattern, (first, second), counts, safe, apart)


def by_several_numbers(position: Position, clues: Clues, safe: Collection[int]) -> list[Proof]:
    """Proofs of some of the `safe` cells without the mine count, from as few numbers as can be found."""
    counter, clues = Counter(position, Budget()), _distinct(clues)

    def prove(numbers: Collection[int]) -> Proof | None:
        parts = counter.parts({number: clues[number] for number in sorted(numbers)})
        cleared = frozenset(cell for part in parts for box, mines in part.boxes if not any(mines) for cell in box)
        if not cleared:
            return None
        return Proof(Pattern.COMBINED, tuple(sorted(numbers)), {"numbers": len(numbers)}, cleared, _NONE)

    touching = numbers_by_cell(clues)
    seeds = {number for cell in safe for number in touching.get(cell, ())}
    proofs = [proof for group in split(clues) if not seeds.isdisjoint(group) and (proof := prove(group))]
    counter.budget = Budget(_SHRINKING_STEPS)
    with suppress(TooComplexError):
        # 1. Quickly: widen a ring of numbers around each safe cell until it proves something, then thin it out.
        overlapping = _overlapping(clues)
        for cell in sorted(cell for proof in proofs for cell in proof.safe):
            ring = set(touching[cell])
            while not (found := prove(ring)):
                ring.update(*[overlapping[number] for number in ring])
            proofs.append(found)
            for smaller in _thinned(found.numbers, prove):
                proofs[-1] = smaller
        # 2. Thoroughly: every smaller connected set that touches a safe cell.
        sets = {frozenset([seed]) for seed in seeds}
        for size in range(2, min((len(proof.numbers) for proof in proofs), default=0)):
            counter.budget.spend(len(sets) * size * 8)
            sets = {old | {new} for old in sets for number in old for new in overlapping[number] if new not in old}
            if size > 2 and (smallest := [proof for numbers in sorted(map(sorted, sets)) if (proof := prove(numbers))]):
                return smallest
    return proofs


def by_mine_count(position: Position, clues: Clues, undecided: frozenset[int], left: int) -> list[Proof]:
    """Proofs from the `left` mines among the `undecided` cells. The position must have a safe cell."""
    if not left:
        return [Proof(Pattern.ALL_FOUND, (), {"total": position.mines}, undecided, _NONE)]
    counter, clues = Counter(position, Budget()), _distinct(clues)

    def prove(numbers: Collection[int], used_up: bool = False) -> Proof | None:
        counter.budget.spend(len(undecided) // 16)
        parts = counter.parts({number: clues[number] for number in sorted(numbers)})
        elsewhere = undecided.difference(*[part.cells for part in parts])
        fewest = sum(part.fewest for part in parts)
        if elsewhere and fewest == left:
            return Proof(Pattern.USED_UP, tuple(sorted(numbers)), {"left": left}, elsewhere, _NONE)
        if used_up or not (safe := Census(counter, parts, elsewhere, left, (set(), set())).certain()[0]):
            return None
        least = max(fewest, left - len(elsewhere))
        most = min(fewest + sum(len(part.layouts) - 1 for part in parts), left)
        counts = {"left": left, "elsewhere": len(elsewhere), "least": least, "most": most}
        pattern = Pattern.COUNT_EXACT if least == most else Pattern.COUNT_RANGE
        return Proof(pattern, tuple(sorted(numbers)), counts, frozenset(safe), _NONE)

    proofs = [proof] if (proof := prove(clues)) else []
    counter.budget = Budget(_SHRINKING_STEPS)
    with suppress(TooComplexError):
        # What remains depends on the order in which numbers are dropped.
        neediest_last = sorted(clues, key=lambda number: (clues[number][1], -len(clues[number][0])))
        widest_last = sorted(clues, key=lambda number: (len(clues[number][0]), -clues[number][1]))
        for used_up in (True, False):
            for order in (neediest_last, widest_last, list(clues), list(clues)[::-1]):
                for smaller in _thinned(order, partial(prove, used_up=used_up)):
                    proofs.append(smaller)
    return proofs


def _thinned(numbers: Collection[int], prove: Callable[[Collection[int]], Proof | None]) -> Iterator[Proof]:
    """Ever smaller proofs, from dropping each number in turn that the rest can do without."""
    kept = set(numbers)
    for number in numbers:
        if proof := prove(kept - {number}):
            kept.remove(number)
            yield proof


def _overlapping(clues: Clues) -> dict[int, list[int]]:
    touching = numbers_by_cell(clues)
    return {
        number: sorted({other for cell in cells for other in touching[cell]} - {number})
        for number, (cells, _) in clues.items()
    }


def _distinct(clues: Clues) -> Clues:
    """One number for each thing that is said."""
    return {number: clue for clue, number in {clue: number for number, clue in clues.items()}.items()}

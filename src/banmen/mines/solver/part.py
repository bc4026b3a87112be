"""Counting the layouts of one connected part of the frontier.

Cells that touch the same numbers form a box. The boxes are filled one at a time, and the only thing remembered
between them, the state, is how many mines each half-filled number has so far. So the cost follows the width of the
frontier and not its length.

A tally of layouts by the mines that they use is a polynomial, packed into one big integer with a fixed number of bits
a term: a shift then adds a mine, and a product joins two tallies.
"""

from heapq import heappop, heappush
from math import comb
from typing import NamedTuple

from banmen.mines.solver.budget import Budget, product_steps
from banmen.mines.solver.clues import Clues, ContradictionError, numbers_by_cell

_Numbers = tuple[int, ...]
_Move = tuple[int, int, int, int]
"""One way to fill a box: the state before, the state after, the mines put in, and the ways to arrange them."""

_WAYS = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]
# A state has five bits for each half-filled number: four for its mines, and one that a comparison carries into.
_FIELD_BITS, _CARRY = 5, 16
# With fewer boxes than this, finding a better order costs more than it saves.
_WORTH_REORDERING = 40


class Part(NamedTuple):
    clues: Clues
    cells: frozenset[int]
    fewest: int
    """The fewest mines that the part can hold."""
    layouts: list[int]
    """How many layouts use `fewest` mines, one more, and so on."""
    boxes: list[tuple[list[int], list[int]]]
    """Each box's cells, and the mines in it summed over those layouts."""


def count_part(clues: Clues, stride: int, budget: Budget) -> Part:
    """Count connected clues."""
    touching = numbers_by_cell(clues)
    budget.spend(20 + 6 * len(touching))
    boxes: dict[_Numbers, list[int]] = {}
    for cell in sorted(touching):
        boxes.setdefault(tuple(touching[cell]), []).append(cell)
    order = _order(boxes, stride)
    layers, total = _find_moves(clues, [(numbers, len(boxes[numbers])) for numbers in order], budget)
    term_bits = total.bit_length() + 3  # a box holds at most 8 mines
    tally, box_tallies = _tally(layers, term_bits, budget)

    fewest, most = ((tally & -tally).bit_length() - 1) // term_bits, (tally.bit_length() - 1) // term_bits
    shifts, mask = range(fewest * term_bits, (most + 1) * term_bits, term_bits), (1 << term_bits) - 1
    budget.spend(len(shifts) * len(order) * product_steps(tally.bit_length(), 0))
    return Part(
        clues,
        frozenset(touching),
        fewest,
        [tally >> shift & mask for shift in shifts],
        [
            (boxes[numbers], [mines >> shift & mask for shift in shifts])
            for numbers, mines in zip(order, box_tallies, strict=True)
        ],
    )


def _order(boxes: dict[_Numbers, list[int]], stride: int) -> list[_Numbers]:
    """An order of the boxes that keeps few numbers half-filled at a time."""
    by_row = list(boxes)
    if len(boxes) < 4:
        return by_row
    if len(boxes) < _WORTH_REORDERING:
        return _follow_frontier(by_row)
    by_column = sorted(boxes, key=lambda numbers: boxes[numbers][0] % stride)
    sweeps = [by_row, by_column, by_row[::-1], by_column[::-1]]
    return min([*map(_follow_frontier, sweeps), by_row, by_column], key=_estimated_states)


def _follow_frontier(boxes: list[_Numbers]) -> list[_Numbers]:
    """From the first box on, always finish the half-filled number that has the fewest boxes left."""
    unfilled: dict[int, list[_Numbers]] = {}
    for box in boxes:
        for number in box:
            unfilled.setdefault(number, []).append(box)
    order: list[_Numbers] = []
    queue = [(0, 0, min(boxes[0]))]
    while queue:
        to_fill = unfilled[heappop(queue)[2]]
        while to_fill:
            box = to_fill[0]
            order.append(box)
            for number in box:
                left = unfilled[number]
                left.remove(box)
                if left and left is not to_fill:
                    heappush(queue, (len(left), len(order), number))
    return order


def _estimated_states(order: list[_Numbers]) -> int:
    last = {number: box for box in order for number in box}
    half_filled: set[int] = set()
    states = 0
    for box in order:
        half_filled.update(box)
        half_filled.difference_update([number for number in box if last[number] is box])
        states += 1 << len(half_filled)
    return states


def _find_moves(clues: Clues, boxes: list[tuple[_Numbers, int]], budget: Budget) -> tuple[list[list[_Move]], int]:
    """For each box, the moves that break none of its numbers; and how many layouts there are in all."""
    room = {number: len(cells) for number, (cells, _) in clues.items()}
    fields: dict[int, int] = {}
    spare_fields: list[int] = []
    layers, reached = [], {0: 1}
    for numbers, size in boxes:
        # 1. Constants with which two additions compare all the box's numbers with their bounds.
        one_each = too_many = enough = finished = 0
        for number in numbers:
            if number not in fields:
                fields[number] = spare_fields.pop() if spare_fields else 1 << _FIELD_BITS * len(fields)
        for number in numbers:
            field, need = fields[number], clues[number][1]
            room[number] = left = room[number] - size
            one_each += field
            too_many += field * (_CARRY - 1 - need)
            enough += field * (_CARRY + left - need)
            if not left:
                finished += field * need
                spare_fields.append(fields.pop(number))
        carries = one_each * _CARRY

        # 2. Try each number of mines from each state.
        budget.spend(len(reached) * (size + 1) * (2 + len(fields) // 16))  # dear, for the memory that moves take
        moves: list[_Move] = []
        following: dict[int, int] = {}
        for state, paths in reached.items():
            filled = state
            for mines, ways in enumerate(_WAYS[size]):
                if (filled + too_many) & carries:
                    break
                if (filled + enough) & carries == carries:
                    after = filled - finished
                    moves.append((state, after, mines, ways))
                    following[after] = following.get(after, 0) + paths * ways
                filled += one_each
        if not following:
            raise ContradictionError(min(numbers, key=lambda number: (room[number], number)))
        layers.append(moves)
        reached = following
    return layers, reached[0]


def _tally(layers: list[list[_Move]], term_bits: int, budget: Budget) -> tuple[int, list[int]]:
    """The packed tally of all layouts, and for each box that of the mines in it."""
    # 1. Backwards: the ways to finish from each state, and the mines that they put in its next box.
    endings, mines_next, bits = {0: 1}, [], 0
    for moves in reversed(layers):
        budget.spend(len(moves) * (1 + bits // 1500))
        earlier: dict[int, int] = {}
        in_box: dict[int, int] = {}
        for state, after, mines, ways in moves:
            if after in endings:
                tally = endings[after] * ways << mines * term_bits
                earlier[state] = earlier.get(state, 0) + tally
                if mines:
                    in_box[state] = in_box.get(state, 0) + tally * mines
        endings, bits = earlier, tally.bit_length()
        mines_next.append((in_box, bits))

    # 2. Forwards: join them with the ways to reach that state.
    beginnings, box_tallies, bits = {0: 1}, [], 0
    for moves, (in_box, ending_bits) in zip(layers, reversed(mines_next), strict=True):
        budget.spend(len(in_box) * product_steps(bits, ending_bits) + len(moves) * (bits // 1500))
        box_tallies.append(sum([beginnings[state] * mines for state, mines in in_box.items()]))
        later: dict[int, int] = {}
        for state, after, mines, ways in moves:
            tally = beginnings[state] * ways << mines * term_bits
            later[after] = later.get(after, 0) + tally
        beginnings, bits = later, tally.bit_length()
    return endings[0], box_tallies

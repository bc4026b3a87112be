"""What a careful player can decide on a known layout, worked out for the whole board at once.

A set of cells is an integer with a bit for each. Knowing the layout makes the player's arguments cheap to check:

- One number decides its cells exactly when they are all mines or all safe.
- Two numbers decide the cells that they do not share exactly when the first's are all mines and the second's all safe.

Neither test depends on a cell that it leaves undecided. So mines can be moved among the undecided cells at any time
without undoing an earlier deduction.
"""

from collections.abc import Iterable
from itertools import compress, count, product

_AROUND = [(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]


def _apart(dx: int, dy: int) -> list[int]:
    """Which of a cell's neighbours, as indexes into `_AROUND`, do not touch the cell that is (dx, dy) away."""
    return [index for index, (x, y) in enumerate(_AROUND) if max(abs(x - dx), abs(y - dy)) > 1]


_PAIRS = [(dx, dy, _apart(dx, dy), _apart(-dx, -dy)) for dx, dy in product(range(-2, 3), repeat=2) if dx or dy]
_SIDE_BY_SIDE = [pair for pair in _PAIRS if abs(pair[0]) + abs(pair[1]) == 1]
_FURTHER = [pair for pair in _PAIRS if pair not in _SIDE_BY_SIDE]


class Logic:
    """The deductions on a board of one size. `steps` counts the operations on sets of cells that they took."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        # Spare columns keep rows apart, and keep all offsets within two cells distinct on a narrow board.
        self._stride = max(width + 1, 5)
        self.board = sum(((1 << width) - 1) << y * self._stride for y in range(height))
        self.steps = 0

    def pack(self, cells: Iterable[int]) -> int:
        """A set of cells from their indexes, `y * width + x`."""
        digits, spare = bytearray(b"0" * self.board.bit_length()), self._stride - self.width
        for cell in cells:
            digits[cell + cell // self.width * spare] = ord("1")
        return int(digits[::-1], 2)

    def unpack(self, cells: int) -> frozenset[int]:
        bits, spare = compress(count(), map("1".__eq__, f"{cells:b}"[::-1])), self._stride - self.width
        return frozenset([bit - bit // self._stride * spare for bit in bits])

    def near(self, cells: int) -> int:
        """The cells and their neighbours, some of which may be off the board."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self._stride | cells >> self._stride

    def decide(self, mines: int, undecided: int) -> int:
        """The cells that the next easy deductions decide, given that every decided safe cell is open."""
        self.steps += 30
        hidden_mines = undecided & mines
        if hidden_mines in (0, undecided):  # the mine count
            return undecided
        hidden_safe = undecided ^ hidden_mines
        numbers = self.board ^ (undecided | mines)
        mixed = numbers & self.near(hidden_mines) & self.near(hidden_safe)
        return self.near(numbers ^ mixed) & undecided or self._decide_by_pairs(mixed, hidden_mines, undecided)

    def clears(self, mines: int, start: int) -> bool:
        """Whether opening `start` and then only deduced cells wins."""
        undecided = self.board ^ start
        while undecided and (decided := self.decide(mines, undecided)):
            undecided ^= decided
        return not undecided and not start & mines

    def _decide_by_pairs(self, numbers: int, hidden_mines: int, undecided: int) -> int:
        stride, hidden_safe = self._stride, undecided ^ hidden_mines
        offsets = [dy * stride + dx for dx, dy in _AROUND]
        has_mine = [_shifted(hidden_mines, -offset) for offset in offsets]
        has_safe = [_shifted(hidden_safe, -offset) for offset in offsets]
        for pairs in (_SIDE_BY_SIDE, _FURTHER):
            self.steps += 25 * len(pairs)
            decided = 0
            for dx, dy, first_apart, second_apart in pairs:
                distance, spoilt = dy * stride + dx, 0
                for index in second_apart:
                    spoilt |= has_mine[index]
                firsts = numbers & _shifted(numbers & ~spoilt, -distance)
                for index in first_apart:
                    if not firsts:
                        break
                    firsts &= ~has_safe[index]
                if firsts:
                    for index in first_apart:
                        decided |= _shifted(firsts, offsets[index])
                    for index in second_apart:
                        decided |= _shifted(firsts, distance + offsets[index])
            if decided := decided & undecided:
                return decided
        return 0


def _shifted(cells: int, by: int) -> int:
    return cells << by if by >= 0 else cells >> -by

"""Work is counted in steps, not seconds, so that every machine gives the same answer."""

from banmen.mines.solver.errors import TooComplexError

WORK_LIMIT = 3_000_000
"""The steps that an exact count may take. A step is about half a microsecond of CPython."""
_KARATSUBA_BITS = 2100


class Budget:
    """Steps left to spend."""

    __slots__ = ("left", "limit")

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self.limit = self.left = limit

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooComplexError(
                f"This position is too complex to count exactly within the work limit of {self.limit:,} steps."
            )


def product_steps(bits: int, other_bits: int) -> int:
    """The cost of multiplying two big integers and adding up the result."""
    steps, shorter = (bits + 256) * (other_bits + 256) // 400_000, min(bits, other_bits)
    while shorter > _KARATSUBA_BITS:  # from there CPython multiplies halves, with three products for four
        steps, shorter = steps * 3 // 4, shorter // 2
    return 1 + steps

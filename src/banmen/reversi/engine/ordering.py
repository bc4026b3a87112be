"""The list of a position's moves, from which the most promising is taken first."""

from banmen.native.compiler import kernel
from banmen.reversi.engine.state import Frame


@kernel(inline=True)
def take_best(frame: Frame, count: int) -> int:
    """Remove and return the highest of the first ``count`` ranked moves.

    Most positions need only their first move, so sorting the list would be wasted.
    """
    best: int = frame.ranked[count - 1]
    index = 0
    while index < count - 1:
        other = frame.ranked[index]
        frame.ranked[index] = min(best, other)
        best = max(best, other)
        index += 1
    return best

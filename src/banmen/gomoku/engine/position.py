"""The kernels with which Python moves about in a game, between searches."""

from banmen.gomoku.engine.board import place, shift_lines
from banmen.gomoku.engine.network import catch_up, exchange
from banmen.gomoku.engine.state import Searcher
from banmen.native.compiler import kernel


@kernel
def advance(searcher: Searcher, stones: int, point: int, side: int) -> None:
    """Add a stone to the position that has so many."""
    catch_up(searcher, stones)
    exchange(searcher, searcher.frames[stones])
    place(searcher, stones, point, side)


@kernel
def retreat(searcher: Searcher, stones: int, point: int, side: int) -> None:
    """Undo ``advance``."""
    shift_lines(searcher, point, side, -1)
    exchange(searcher, searcher.frames[stones])

"""How the computer's plain-Python levels play the Swap2 opening."""

import random

from banmen.gomoku.grid import BLACK, EMPTY, WHITE
from banmen.gomoku.openings import CHOOSE_BLACK, CHOOSE_WHITE, PLACE_TWO, Swap2Step
from banmen.gomoku.rules import Game
from banmen.gomoku.threats import ThreatBoard

# White has one stone fewer and is to move. For three stones and for five, this is Black's share of the prospects at
# which the engine finds the game even, on average.
_EVEN_SHARE = {3: 0.675, 5: 0.625}
_TOO_CLOSE_TO_CALL = 0.02
_POINTS_TRIED = 12


def choose_move(game: Game, rng: random.Random) -> str:
    """The next move of a game whose `swap2_step` is not None."""
    board, step = ThreatBoard(game), game.swap2_step
    if step in (Swap2Step.OFFER, Swap2Step.CHOICE):
        lead = _blacks_share(board) - _EVEN_SHARE[len(game.stones)]
        if step is Swap2Step.OFFER and abs(lead) < _TOO_CLOSE_TO_CALL:
            return PLACE_TWO
        return CHOOSE_BLACK if lead > 0 else CHOOSE_WHITE

    # Whoever places the stones gets the colour that the other leaves, so the last one should leave them level.
    grid, reach = board.grid, min(3, (game.size - 1) // 2)
    steps = range(-reach, reach + 1)
    central = [grid.centre + x * grid.steps[0] + y * grid.steps[1] for x in steps for y in steps]
    points = rng.sample([point for point in central if board.cells[point] == EMPTY], _POINTS_TRIED)
    if len(game.stones) not in (2, 4):
        return grid.names[points[0]]

    def imbalance(point: int) -> float:
        board.place(point, BLACK)
        lead = _blacks_share(board) - _EVEN_SHARE[len(game.stones) + 1]
        board.lift()
        return abs(lead)

    return grid.names[min(points, key=imbalance)]


def _blacks_share(board: ThreatBoard) -> float:
    black, white = (sum(board.values[stone].values()) + 1 for stone in (BLACK, WHITE))
    return black / (black + white)

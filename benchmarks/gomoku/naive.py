"""A newcomer at freestyle, who completes and blocks fours and open threes, and otherwise extends their longest line."""

import random

from banmen.gomoku import Game
from banmen.gomoku.grid import EMPTY, grid_of, run_through
from banmen.gomoku.rules import STONES


def choose_move(game: Game, rng: random.Random) -> str:
    grid = grid_of(game.size)
    cells = bytearray(grid.blank)
    for start, row in zip(grid.row_starts, game.board, strict=True):
        cells[start : start + game.size] = row.encode()

    def made(point: int, stone: int) -> tuple[int, bool]:
        """The longest unbroken line that a stone would make, and whether it makes an open four."""
        cells[point] = stone
        runs = [run_through(cells, point, step) for step in grid.steps]
        cells[point] = EMPTY
        is_open = any(len(run) == 4 and cells[run[0] - run.step] == cells[run.stop] == EMPTY for run in runs)
        return max(map(len, runs)), is_open

    def appeal(name: str) -> tuple[float, ...]:
        own, opens = made(grid.points[name], STONES[game.turn])
        other, blocks = made(grid.points[name], STONES[game.turn.opponent])
        return own >= 5, other >= 5, opens, blocks, own, other > 1, rng.random()

    return max(game.legal_moves(), key=appeal)

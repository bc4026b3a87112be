"""The time to make no-guess boards, beside Simon Tatham's Mines, and how evenly their mines are spread.

python -m benchmarks.mines_no_guess --tatham sgt-mines
"""

import argparse
import random
import shlex
import subprocess
import time
from collections.abc import Sequence

from banmen import mines

SPREAD_BOARDS = 1000


def needs_no_guess(layout: mines.Layout, start: tuple[int, int]) -> bool:
    """Check with the exact solver, which sees only the open cells and shares no logic with the generator."""
    game = mines.Game(layout)
    safe: Sequence[tuple[int, int]] = [start]
    while safe:
        for x, y in safe:
            game.play(f"open {x},{y}")
            if game.outcome is not None:
                return game.outcome.reason == "cleared"
        safe = mines.advise(game.board, mines=layout.mines).safe
    return False


def quadrant_densities(layouts: Sequence[mines.Layout]) -> list[float]:
    """Each quadrant's share of the mines against an even one, in reading order. The sides must be even."""
    counts = [0] * 4
    for layout in layouts:
        for cell in layout.mine_cells:
            y, x = divmod(cell, layout.width)
            counts[2 * (2 * y // layout.height) + 2 * x // layout.width] += 1
    return [4 * count / sum(counts) for count in counts]


def time_ours(size: mines.Size, boards: int) -> tuple[float, int]:
    """Mean seconds a board from random start cells, and how many were made and passed the exact solver."""
    rng, seconds, made = random.Random(0), 0.0, 0
    for seed in range(boards):
        start = rng.randrange(size.width), rng.randrange(size.height)
        began = time.perf_counter()
        try:
            layout = mines.generate(*size, start=start, first_click="no-guess", seed=seed)
        except mines.NoGuessError:
            layout = None
        seconds += time.perf_counter() - began
        made += layout is not None and needs_no_guess(layout, start)
    return seconds / boards, made


def time_tatham(command: str, size: mines.Size, boards: int) -> float:
    """Mean seconds a board, less the program's start-up. It picks random start cells, and avoids guesses by default."""

    def run(count: int, board: str) -> float:
        began = time.perf_counter()
        subprocess.run([*shlex.split(command), "--generate", str(count), board], check=True, capture_output=True)
        return time.perf_counter() - began

    start_up = min(run(1, "9x9n1") for _ in range(3))
    return (run(boards, f"{size.width}x{size.height}n{size.mines}") - start_up) / boards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tatham", metavar="COMMAND", help="the command that runs Tatham's Mines")
    options = parser.parse_args()

    for size, boards in (mines.EXPERT, 500), (mines.Size(30, 16, 170), 100):
        ours, made = time_ours(size, boards)
        line = (
            f"{size.width}x{size.height}/{size.mines}: {made} of {boards} made and checked, {1000 * ours:.2f} ms each"
        )
        if options.tatham:
            theirs = time_tatham(options.tatham, size, boards)
            line += f"; Tatham's {1000 * theirs:.2f} ms; ratio {ours / theirs:.2f}"
        print(line)
    for start in (15, 8), (0, 0):
        layouts = [
            mines.generate(*mines.EXPERT, start=start, first_click="no-guess", seed=seed)
            for seed in range(SPREAD_BOARDS)
        ]
        spread = ", ".join(f"{density - 1:+.1%}" for density in quadrant_densities(layouts))
        print(f"Quadrant densities against the mean, {SPREAD_BOARDS} expert boards from {start}: {spread}")


if __name__ == "__main__":
    main()

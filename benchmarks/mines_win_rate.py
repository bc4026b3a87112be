"""How often `mines.advise` wins an expert game, playing through the public API alone.

python -m benchmarks.mines_win_rate safe --save safe.txt
"""

import argparse
import functools
import math
import time
from collections.abc import Iterator
from pathlib import Path

from banmen import mines

# A corner is likeliest to open when it is only promised to be safe; a promised opening is larger further in.
STARTS = {"safe": (0, 0), "opening": (3, 3)}
# David Hill's figures for JSMinesweeper, from its README.
BEST_PUBLISHED = {"safe": 0.41, "opening": 0.543}


# The first few positions recur in game after game.
_advise = functools.lru_cache(maxsize=2**14)(mines.advise)


def play(game: mines.Game, start: tuple[int, int]) -> Iterator[list[str]]:
    """Follow the advice to the end of the game, yielding each position that it was asked about."""
    cells: tuple[tuple[int, int], ...] = (start,)
    while True:
        for x, y in cells:
            if game.outcome is None:
                game.play(f"open {x},{y}")
        if game.outcome is not None:
            return
        rows = game.board
        yield rows
        advice = _advise(tuple(rows), mines=game.mines)
        assert advice.best is not None
        cells = advice.safe or (advice.best,)


def wins(first_click: str, seed: int) -> bool:
    start = STARTS[first_click]
    game = mines.Game(mines.generate(*mines.EXPERT, start=start, first_click=first_click, seed=seed))
    for _ in play(game, start):
        pass
    return game.outcome is not None and game.outcome.reason == "cleared"


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    z = 1.96
    middle, spread = won + z * z / 2, z * math.sqrt(won * (games - won) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


def read_results(path: Path | None, first_click: str) -> dict[int, bool]:
    if path is None or not path.exists():
        return {}
    lines = (line.split() for line in path.read_text(encoding="utf-8").splitlines())
    return {int(words[1]): words[2] == "won" for words in lines if len(words) == 3 and words[0] == first_click}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("first_click", choices=STARTS)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on 100000-999999; the rest are for reports")
    parser.add_argument("--save", type=Path, help="add each result to this file, and skip the seeds already in it")
    options = parser.parse_args()

    seeds = range(options.first_seed, options.first_seed + options.games)
    results = read_results(options.save, options.first_click)
    to_play = [seed for seed in seeds if seed not in results]
    for seed in to_play:
        results[seed] = wins(options.first_click, seed)
        if options.save:
            with options.save.open("a", encoding="utf-8") as file:
                file.write(f"{options.first_click} {seed} {'won' if results[seed] else 'lost'}\n")

    won = sum(results[seed] for seed in seeds)
    low, high = wilson_interval(won, len(seeds))
    print(f"First click {options.first_click}, seeds {seeds[0]}-{seeds[-1]}: won {won} of {len(seeds)}")
    print(f"Banmen          {won / len(seeds):.2%} (95% interval {low:.2%} to {high:.2%})")
    print(f"Best published  {BEST_PUBLISHED[options.first_click]:.1%}")
    if to_play:
        print(f"{1000 * time.process_time() / len(to_play):.0f} ms of CPU a game")


if __name__ == "__main__":
    main()

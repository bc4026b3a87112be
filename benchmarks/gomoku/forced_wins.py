"""How many of a file's forced wins the engine finds in a given time.

python -m benchmarks.gomoku.forced_wins forced-wins.jsonl [--seconds 1 0.1]

Each line has `moves`, the `winning` replies, and whether that list is `complete`. A move that is not listed is
printed, so that another engine can be asked about it.
"""

import argparse
import json
from pathlib import Path

from banmen.gomoku import Game
from banmen.gomoku.engine import Analysis, Engine, Limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, nargs="+", default=[1.0, 0.1])
    options = parser.parse_args()

    problems, engine = [json.loads(line) for line in options.file.read_text(encoding="utf-8").splitlines()], Engine()
    for seconds in options.seconds:
        listed, proofs_s = 0, []
        for problem in problems:
            game, steps = Game.from_moves(problem["moves"]), list[Analysis]()
            best = engine.analyse(game, Limit(seconds=seconds), moves=1, progress=steps.append).best
            proofs_s += [step.seconds for step in steps if step.best.wins_in][:1]
            move = engine.choose(game, Limit(seconds=seconds)).best.move
            listed += move in problem["winning"]
            if move not in problem["winning"]:
                print(f"Not in the {'complete' if problem['complete'] else 'partial'} list: {move} after {game.moves}")
            if best.wins_in is None:
                print(f"Not proven after {game.moves}")
        print(
            f"At {seconds} s: a listed move in {listed} of {len(problems)}; {len(proofs_s)} proven, "
            f"the slowest in {1000 * max(proofs_s, default=0):.0f} ms"
        )


if __name__ == "__main__":
    main()

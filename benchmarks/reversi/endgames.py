"""Solves endgames from played games, and compares the scores and the time with Edax's.

python -m benchmarks.reversi.endgames WTH_2024.wtb --edax "edax -n 1 -l 60"

Each position is from a game of its own, and there are equally many for each number of empty squares. The two programs
take turns, start each position with an empty hash table, and are timed by the clock.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from banmen import Record, formats
from banmen.reversi import Game
from banmen.reversi.engine import Engine
from banmen.reversi.position import Position
from benchmarks.reversi import edax

_EMPTIES = range(18, 25)


def positions_with(empties: int, records: Iterator[Record]) -> Iterator[Position]:
    for record in records:
        game = Game()
        for move in record.moves:
            game.play(move)
            if game.position.cells.count("-") == empties and game.outcome is None and not game.must_pass:
                yield game.position
                break


def compare(engine: Engine, command: str, positions: Sequence[Position]) -> dict[str, float]:
    began = time.perf_counter()
    ours = [engine.solve(position) for position in positions]
    seconds = time.perf_counter() - began
    peers = edax.solve(command, positions)
    for position, analysis, score in zip(positions, ours, peers.scores, strict=True):
        if analysis.best.score != score:
            sys.exit(f"{position}: Banmen finds {analysis.best.score:+.0f}, and Edax {score:+}")
    nodes = sum(analysis.nodes for analysis in ours)
    return {"seconds": seconds, "nodes": nodes, "peer seconds": peers.seconds, "peer nodes": peers.nodes}


def described(sums: Counter[str]) -> str:
    times = f"{sums['seconds']:.2f} s against {sums['peer seconds']:.2f} s"
    ratios = (sums[measure] / sums[f"peer {measure}"] for measure in ("seconds", "nodes"))
    return "{}, or {:.2f} times as long, with {:.2f} times the nodes".format(times, *ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--edax", metavar="COMMAND", required=True)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--count", type=int, default=5, help="positions of each size in a round")
    parser.add_argument("--seed", type=int, default=0, help="chooses the games")
    options = parser.parse_args()

    records = [entry.record for entry in formats.scan_files(options.files) if entry.record]
    unused = iter(random.Random(options.seed).sample(records, len(records)))
    engine, sums = Engine(), {empties: Counter[str]() for empties in _EMPTIES}
    engine.solve(next(positions_with(_EMPTIES[-1], unused)))  # The first use of the table's memory is slow.
    for done in range(1, options.rounds + 1):
        for empties in _EMPTIES:
            positions = positions_with(empties, unused)
            sums[empties].update(compare(engine, options.edax, [next(positions) for _ in range(options.count)]))
        print(f"After round {done}, with the same scores: {described(sum(sums.values(), Counter[str]()))}", flush=True)
    for empties, some in sums.items():
        print(f"{empties} empty squares: {described(some)}")


if __name__ == "__main__":
    main()

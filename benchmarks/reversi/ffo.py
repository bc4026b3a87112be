"""Solves the FForum endgame problems, checks every answer, and compares the time with Edax's or with one thread's.

python -m benchmarks.reversi.ffo FOLDER --problems 20-44 --edax "edax -n 1 -l 60"
python -m benchmarks.reversi.ffo FOLDER --problems 40-44 --threads 2

FOLDER holds the problems from number 1 on, as fforum-1-19.obf, fforum-20-39.obf and so on. Both programs start each
problem with an empty hash table, and neither's start-up is counted.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from banmen.reversi.engine import Engine
from banmen.reversi.formats import obf
from benchmarks.reversi import edax


def solve_all(engine: Engine, problems: dict[int, obf.Problem], *, show: bool) -> tuple[float, float]:
    """Return the CPU time and the time by the clock. A wrong answer ends the program."""
    cpu, clock, nodes = time.process_time(), time.perf_counter(), 0
    for number, problem in problems.items():
        analysis = engine.solve(problem.position)
        best, nodes = analysis.best, nodes + analysis.nodes
        if show:
            print(f"{number:3} {best.move} {best.score:+3.0f} {analysis.nodes:14,} nodes {analysis.seconds:8.3f} s")
        if not best.score == problem.scores.get(best.move) == max(problem.scores.values()):
            sys.exit(f"Problem {number}: wrong answer, {best}")
    if show:
        print(f"In all {nodes:,} nodes")
    return time.process_time() - cpu, time.perf_counter() - clock


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--problems", default="1-44", metavar="FIRST-LAST")
    parser.add_argument("--edax", metavar="COMMAND")
    parser.add_argument("--threads", type=int, default=1, help="also time this many threads")
    parser.add_argument("--hash-mb", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=1, help="report the medians of so many")
    options = parser.parse_args()

    files = sorted(options.folder.glob("fforum-*.obf"), key=lambda path: int(path.stem.split("-")[1]))
    every = [problem for path in files for problem in obf.read(path.read_text(encoding="utf-8"))]
    first, last = map(int, options.problems.split("-"))
    problems = {number: every[number - 1] for number in range(first, last + 1)}

    alone, together = (Engine(threads=threads, hash_mb=options.hash_mb) for threads in (1, options.threads))
    times = defaultdict(list)
    for round_number in range(options.rounds):
        cpu, clock = solve_all(alone, problems, show=round_number == 0)
        times["cpu"].append(cpu)
        times["clock"].append(clock)
        if options.edax:
            times["edax"].append(edax.solve(options.edax, (problem.position for problem in problems.values())).seconds)
        if options.threads > 1:
            times["threads"].append(solve_all(together, problems, show=False)[1])

    median = {name: statistics.median(values) for name, values in times.items()}
    print(f"All {len(problems)} right. One thread: {median['cpu']:.2f} s of CPU, {median['clock']:.2f} s by the clock")
    if options.edax:
        print(f"Edax: {median['edax']:.2f} s. Banmen takes {median['clock'] / median['edax']:.2f} times that")
    if options.threads > 1:
        gain = median["clock"] / median["threads"]
        print(f"{options.threads} threads: {median['threads']:.2f} s by the clock, {gain:.2f} times faster")


if __name__ == "__main__":
    main()

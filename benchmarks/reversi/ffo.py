"""Solves the FForum endgame problems, checks every answer, and compares the time with Edax's or with one thread's.

python -m benchmarks.reversi.ffo FOLDER --problems 20-44 --edax "edax -n 1 -l 60"
python -m benchmarks.reversi.ffo FOLDER --problems 40-44 --threads 2

FOLDER holds the problems from number 1 on, as fforum-1-19.obf, fforum-20-39.obf and so on. Both programs start each
problem with an empty hash table, and neither's start-up is counted.
"""

import argparse
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from banmen.reversi.engine import Engine
from banmen.reversi.formats import obf


def solve_all(engine: Engine, problems: dict[int, obf.Problem], *, show: bool) -> tuple[float, float]:
    """Return the CPU time and the time by the clock. A wrong answer ends the program."""
    cpu, clock = time.process_time(), time.perf_counter()
    for number, problem in problems.items():
        analysis = engine.solve(problem.position)
        best = analysis.best
        if show:
            print(f"{number:3} {best.move} {best.score:+3.0f} {analysis.nodes:14,} nodes {analysis.seconds:8.3f} s")
        if not best.score == problem.scores.get(best.move) == max(problem.scores.values()):
            sys.exit(f"Problem {number}: wrong answer, {best}")
    return time.process_time() - cpu, time.perf_counter() - clock


def edax_seconds(command: str, problems: dict[int, obf.Problem]) -> float:
    """The CPU time that Edax reports for its searches."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "problems.obf")
        path.write_text("".join(f"{problem.position};\n" for problem in problems.values()), encoding="utf-8")
        run = subprocess.run([*shlex.split(command), "-solve", str(path)], capture_output=True, text=True, check=True)
    ((minutes, seconds),) = re.findall(r"cpu = +(\d+):([\d.]+)", run.stdout)
    return 60 * int(minutes) + float(seconds)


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
            times["edax"].append(edax_seconds(options.edax, problems))
        if options.threads > 1:
            times["threads"].append(solve_all(together, problems, show=False)[1])

    median = {name: statistics.median(values) for name, values in times.items()}
    print(f"All {len(problems)} right. One thread: {median['cpu']:.2f} s of CPU, {median['clock']:.2f} s by the clock")
    if options.edax:
        print(f"Edax: {median['edax']:.2f} s of CPU. Banmen takes {median['cpu'] / median['edax']:.2f} times that")
    if options.threads > 1:
        gain = median["clock"] / median["threads"]
        print(f"{options.threads} threads: {median['threads']:.2f} s by the clock, {gain:.2f} times faster")


if __name__ == "__main__":
    main()

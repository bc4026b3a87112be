"""What a worker costs: the time from a new process to its first move, and its memory."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib import import_module

import psutil

# A move at level 7 and then a game with level 8 in it, which fills the hash table; it waits after each.
_WORKER = """
import random
from banmen.{name} import Game, engine
game, rng = Game(), random.Random(0)
print(game.play(engine.choose_move(game, 7, rng)), flush=True)
input()
while game.outcome is None:
    game.play(engine.choose_move(game, 8 if game.ply % 4 == 0 else 7, rng))
print(flush=True)
input()
"""


def run_worker(name: str, environment: dict[str, str], *, whole_game: bool) -> tuple[float, float]:
    """Return the seconds until the first move, and the resident megabytes at the end."""
    began = time.perf_counter()
    command = [sys.executable, "-c", _WORKER.format(name=name)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as worker:
        assert worker.stdin is not None
        assert worker.stdout is not None
        if not worker.stdout.readline():
            sys.exit("The worker failed.")
        seconds = time.perf_counter() - began
        if whole_game:
            print(file=worker.stdin, flush=True)
            worker.stdout.readline()
        megabytes = psutil.Process(worker.pid).memory_info().rss / 1e6
        worker.kill()
    return seconds, megabytes


def report_worker_cost(name: str, about: str) -> None:
    """Read the command line, and print the figures for a game's engine."""
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cold", action="store_true", help="also time a start with an empty cache")
    if parser.parse_args().cold:
        with tempfile.TemporaryDirectory() as cache:
            seconds, megabytes = run_worker(name, {**os.environ, "BANMEN_CACHE": cache}, whole_game=False)
        print(f"Cold start to first move: {seconds:.1f} s, {megabytes:.0f} MB")
    import_module(f"banmen.{name}.engine").warm_up()
    runs = [run_worker(name, dict(os.environ), whole_game=number == 0) for number in range(5)]
    print(f"Warm start to first move: median {statistics.median(seconds for seconds, _ in runs):.2f} s")
    print(f"Memory after a game at levels 7 and 8: {runs[0][1]:.0f} MB")

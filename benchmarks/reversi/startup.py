"""What a worker costs: the time from a new process to its first move, its memory, and how soon a search stops.

python -m benchmarks.reversi.startup [--cold]
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time

import psutil

from banmen.reversi import Game, engine

# A move at level 7 and then a game at level 8, which fills the hash table; it waits after each.
_WORKER = """
import random
from banmen.reversi import Game, engine
game, rng = Game(), random.Random(0)
print(game.play(engine.choose_move(game, 7, rng)), flush=True)
input()
while game.outcome is None:
    game.play(engine.choose_move(game, 8 if game.ply % 4 == 0 else 7, rng))
print(flush=True)
input()
"""


def run_worker(environment: dict[str, str], *, whole_game: bool) -> tuple[float, float]:
    """Return the seconds until the first move, and the resident megabytes at the end."""
    began = time.perf_counter()
    command = [sys.executable, "-c", _WORKER]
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


def stop_delays() -> list[float]:
    """Interrupt a search at every move of a game."""
    searcher, game, rng, delays = engine.Engine(), Game(), random.Random(0), []
    while game.ply < 38 and game.outcome is None:
        stop = engine.Stop()
        search = threading.Thread(target=searcher.solve, args=(game,), kwargs={"stop": stop})
        search.start()
        time.sleep(rng.uniform(0.001, 0.2))
        began = time.perf_counter()
        stop.set()
        search.join()
        delays.append(time.perf_counter() - began)
        game.play(engine.choose_move(game, 6, rng))
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cold", action="store_true", help="also time a start with an empty cache")
    if parser.parse_args().cold:
        with tempfile.TemporaryDirectory() as cache:
            seconds, megabytes = run_worker({**os.environ, "BANMEN_CACHE": cache}, whole_game=False)
        print(f"Cold start to first move: {seconds:.1f} s, {megabytes:.0f} MB")
    engine.warm_up()
    runs = [run_worker(dict(os.environ), whole_game=number == 0) for number in range(5)]
    print(f"Warm start to first move: median {statistics.median(seconds for seconds, _ in runs):.2f} s")
    print(f"Memory after a game at levels 7 and 8: {runs[0][1]:.0f} MB")
    print(f"Slowest stop: {1000 * max(stop_delays()):.1f} ms")


if __name__ == "__main__":
    main()

"""What a worker costs: the time from a new process to its first move, its memory, and how soon a search stops.

python -m benchmarks.gomoku.startup [--cold]
"""

import random
import threading
import time

from banmen.gomoku import Game, engine
from benchmarks.worker_cost import report_worker_cost


def stop_delays() -> list[float]:
    """Interrupt a search at every move of a game."""
    searcher, game, rng, delays = engine.Engine(), Game(), random.Random(0), []
    while game.outcome is None:
        stop = engine.Stop()
        search = threading.Thread(target=searcher.analyse, args=(game, engine.Limit()), kwargs={"stop": stop})
        search.start()
        time.sleep(rng.uniform(0.001, 0.2))
        began = time.perf_counter()
        stop.set()
        search.join()
        delays.append(time.perf_counter() - began)
        game.play(engine.choose_move(game, 5, rng))
    return delays


def main() -> None:
    report_worker_cost("gomoku", __doc__)
    print(f"Slowest stop: {1000 * max(stop_delays()):.1f} ms")


if __name__ == "__main__":
    main()

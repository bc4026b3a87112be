"""Each computer level against the one below, and the lowest against two naive players.

python -m benchmarks.reversi.ladder [2:1 8:7 1:corners 3:random ...]

Each random opening of four moves is played with both colours. Only level 8 depends on the machine's speed.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from banmen.core.outcome import Color
from banmen.reversi import Game, engine, levels
from benchmarks.reversi.results import Played, add_game, margin_for, read_games, summary

_PAIRINGS = ["1:corners", "3:random", "3:1", *(f"{level}:{level - 1}" for level in range(2, 9))]
_CORNERS = {"a1", "h1", "a8", "h8"}
_OPENING_MOVES = 4


def choose(player: str, game: Game, rng: random.Random) -> str:
    """The move of a level, of `random`, or of `corners`, who takes a corner if it can and is otherwise random."""
    legal = game.legal_moves()
    if player == "corners":
        legal = [move for move in legal if move in _CORNERS] or legal
    if player in ("corners", "random"):
        return rng.choice(legal)
    level = int(player)
    return (engine.choose_move if level in engine.LEVELS else levels.choose_move)(game, level, rng)


def play(pairing: str, deadline: float, number: int) -> Played | None:
    if time.time() > deadline:
        return None
    first, second = pairing.split(":")
    game, opening, rng = Game(), random.Random(number // 2), random.Random(f"{pairing} {number}")
    for _ in range(_OPENING_MOVES):
        game.play(choose("random", game, opening))
    color = list(Color)[number % 2]
    while game.outcome is None:
        game.play(choose(first if game.turn == color else second, game, rng))
    return {"pairing": pairing, "number": number, "margin": margin_for(game, color)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pairings", nargs="*", default=_PAIRINGS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1, help="games at once")
    parser.add_argument("--log", type=Path, help="keeps the games; a later run goes on from it")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="start no game after this long")
    options = parser.parse_args()

    deadline = time.time() + options.seconds
    with ProcessPoolExecutor(options.jobs) as pool:
        for pairing in options.pairings:
            games = [game for game in read_games(options.log) if game["pairing"] == pairing]
            waiting = sorted(set(range(options.games)) - {game["number"] for game in games})
            for played in filter(None, pool.map(partial(play, pairing, deadline), waiting)):
                games.append(played)
                add_game(options.log, played)
            if games:
                print(f"{pairing:10} {len(games)} games: {summary([game['margin'] for game in games])}", flush=True)


if __name__ == "__main__":
    main()

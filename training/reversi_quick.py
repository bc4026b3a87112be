"""Fit the weights of Reversi's plain-Python evaluation to the engine's opinion of self-play positions.

python -m training.reversi_quick [--games 3000]
"""

import argparse
import json
import random
from collections.abc import Iterator

import numpy as np

from banmen.reversi import Game
from banmen.reversi.bitboard import legal_squares
from banmen.reversi.engine import Engine, Limit
from banmen.reversi.quick_evaluation import WEIGHTS_FILE, features

_TEACHER = Limit(depth=4)
_RANDOM_SHARES = (0.05, 0.15, 0.3, 0.6)  # Beginners' positions must be there as well as good players'.
_STAGES = 61
_STAGE_SPREAD = 4.0  # Each number of empties also learns from those this near that have the same parity.
_RIDGE = 5.0


def samples(games: int, rng: random.Random) -> Iterator[tuple[float, ...]]:
    """Rows of the empties, the teacher's score and the features."""
    engine = Engine(hash_mb=1)
    for _ in range(games):
        game, shares = Game(), (rng.choice(_RANDOM_SHARES), rng.choice(_RANDOM_SHARES))
        while game.outcome is None:
            best, position = engine.analyse(game, _TEACHER, moves=1).best, game.position
            if legal := legal_squares(position.mover, position.opponent):
                yield position.cells.count("-"), best.score, *features(position.mover, position.opponent, legal)
            is_random = game.ply < 4 or rng.random() < shares[game.seat]
            game.play(rng.choice(game.legal_moves()) if is_random else best.move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    rows = np.array(list(samples(parser.parse_args().games, random.Random(1))))
    fitted, held_out = np.split(rows, [len(rows) * 9 // 10])
    stages = []
    for empties in range(_STAGES):
        gap = fitted[:, 0] - empties
        weighted = fitted[:, 2:].T * np.exp(-((gap / _STAGE_SPREAD) ** 2) / 2) * (gap % 2 == 0)
        normal = weighted @ fitted[:, 2:] + _RIDGE * np.eye(len(weighted))
        stages.append(np.linalg.solve(normal, weighted @ fitted[:, 1]).round(2))
    errors = (np.array(stages)[held_out[:, 0].astype(int)] * held_out[:, 2:]).sum(axis=1) - held_out[:, 1]
    print(f"{len(rows):,} positions; mean error {np.abs(errors).mean():.1f} discs on the last tenth, held out")
    lines = ",\n".join(json.dumps(stage.tolist(), separators=(",", ":")) for stage in stages)
    WEIGHTS_FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Trains the Reversi evaluation from nothing: play, fit, measure ProbCut's errors, and again.

python -m training.reversi WORK_FOLDER

Every round is kept in the folder, and a run that was interrupted goes on from there.
"""

import argparse
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from banmen.reversi.engine.weights import SHIPPED, Model
from training.reversi.calibrate import calibrate
from training.reversi.fit import error, fit, untrained
from training.reversi.selfplay import Round, play

# At first only a game's end means anything, so labels are carried far back. Later the search knows better.
_SCHEDULE = (
    *(Round(games=36_000, depth=1, exact=8, carry=carry) for carry in (0.97, 0.95, 0.92, 0.9, 0.9)),
    *[Round(games=75_000, depth=2, exact=12, carry=0.85)] * 2,
    *[Round(games=100_000, depth=3, exact=12, carry=0.8)] * 4,
    *[Round(games=100_000, depth=4, exact=12, carry=0.75)] * 2,
    *[Round(games=100_000, depth=4, exact=12, carry=0.75, close=True)] * 6,
)
_RECENT_ROUNDS = 3
_FINAL_ROUNDS = 6
_FINAL_EPOCHS = 3
_RATE = 0.03
_CALIBRATION_POSITIONS = 1500


def _samples(folder: Path, rounds: range) -> NDArray[np.void]:
    return np.concatenate([np.load(folder / f"samples-{number:02}.npy") for number in rounds])


def _improve(model: Model, samples: NDArray[np.void], epochs: int, scale: float) -> Model:
    model = fit(model, samples, epochs, _RATE)
    return replace(model, error_fit=calibrate(model, samples, max(50, round(_CALIBRATION_POSITIONS * min(scale, 1)))))


def train(folder: Path, scale: float) -> Model:
    """Go through the schedule, with `scale` times its games."""
    folder.mkdir(parents=True, exist_ok=True)
    model = untrained()
    for number, plan in enumerate(_SCHEDULE):
        checkpoint = folder / f"model-{number:02}.npz"
        if not checkpoint.exists():
            fresh = play(model, replace(plan, games=math.ceil(plan.games * scale)), seed=number)
            np.save(folder / f"samples-{number:02}.npy", fresh)
            print(f"Round {number + 1} of {len(_SCHEDULE)}: error on the new games {error(model, fresh):.2f} discs")
            recent = range(number + 1)[-_RECENT_ROUNDS:]
            _improve(model, _samples(folder, recent), 1, scale / 5).write(checkpoint)
        model = Model.read(checkpoint)
    return _improve(model, _samples(folder, range(len(_SCHEDULE))[-_FINAL_ROUNDS:]), _FINAL_EPOCHS, scale)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds the games and each round's model")
    parser.add_argument("--scale", type=float, default=1.0, help="plays this many times as many games")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="default: the weights that the engine uses")
    options = parser.parse_args()
    if not 0 < options.scale < math.inf:
        parser.error("--scale must be above zero")
    if not options.output.parent.is_dir():
        parser.error(f"there is no folder {options.output.parent}")
    train(options.folder, options.scale).write(options.output)
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()

"""Trains the Gomoku engine from nothing: play, fit, and again.

python -m training.gomoku WORK_FOLDER

Every round is kept in the folder, and a run that was interrupted goes on from there.
"""

import argparse
import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from banmen.gomoku.engine.tuning import DEFAULTS
from banmen.gomoku.engine.weights import SHIPPED, Model
from banmen.gomoku.rules import Rule
from training.gomoku.fit import fit, losses, untrained
from training.gomoku.selfplay import Round, play

# At first only a game's end means anything, so labels are carried far back. Later the search knows better.
_SCHEDULE = (
    *(Round(Rule.FREESTYLE, pairs=400, nodes=300, carry=carry, epochs=4) for carry in (0.95, 0.9, 0.85, 0.8)),
    *[Round(Rule.FREESTYLE, pairs=1000, nodes=1200, carry=0.7, epochs=2)] * 2,
    *[Round(Rule.FREESTYLE, pairs=1500, nodes=3000, carry=0.6, epochs=3, tuning_rate=0.01)] * 3,
    *[Round(Rule.FREESTYLE, pairs=1500, nodes=3000, carry=0.6, epochs=2, tuning_rate=0.007)] * 3,
    Round(Rule.FREESTYLE, pairs=1500, nodes=3000, carry=0.6, epochs=7, tuning_rate=0.007),
    Round(Rule.FREESTYLE, pairs=6000, nodes=2500, carry=0.6, epochs=2, tuning_rate=0.005),
    Round(Rule.FREESTYLE, pairs=6500, nodes=10_000, carry=0.6, epochs=6),
    *[Round(Rule.RENJU, pairs=400, nodes=1200, carry=0.7, epochs=3)] * 2,
    *[Round(Rule.RENJU, pairs=600, nodes=2000, carry=0.6, epochs=3)] * 3,
    Round(Rule.RENJU, pairs=3000, nodes=3000, carry=0.55, epochs=6),
)
_LEAST_RECENT_ROUNDS = 3


def train(folder: Path, scale: float) -> Model:
    """Go through the schedule, with `scale` times its games. Renju's network starts from the other."""
    folder.mkdir(parents=True, exist_ok=True)
    model = Model(untrained(), untrained())
    tuning: dict[str, float] = dict(DEFAULTS)
    for number, plan in enumerate(_SCHEDULE):
        checkpoint, tuned = folder / f"model-{number:02}.npz", folder / f"tuning-{number:02}.json"
        if not checkpoint.exists():
            network = model.network(plan.rule)
            fresh, tuning = play(network, replace(plan, pairs=math.ceil(plan.pairs * scale)), tuning, seed=number)
            np.save(folder / f"samples-{number:02}.npy", fresh)
            tuned.write_text(json.dumps(tuning), encoding="utf-8")
            chance_loss, move_loss = losses(network, plan.rule, fresh)
            print(
                f"Round {number + 1} of {len(_SCHEDULE)}, {plan.rule}: {len(fresh)} positions, "
                f"on which the loss is {chance_loss:.3f} for chances and {move_loss:.3f} for moves",
                flush=True,
            )
            alike = [earlier for earlier in range(number + 1) if _SCHEDULE[earlier].rule is plan.rule]
            recent = alike[-max(_LEAST_RECENT_ROUNDS, 2 * len(alike) // 3) :]
            samples = np.concatenate([np.load(folder / f"samples-{earlier:02}.npy") for earlier in recent])
            network = fit(network, plan.rule, samples, plan.epochs)
            Model(model.gomoku if plan.rule is Rule.RENJU else network, network).write(checkpoint)
        model, tuning = Model.read(checkpoint), tuning | json.loads(tuned.read_text(encoding="utf-8"))
    print("The games suggest this tuning:", {name: round(value) for name, value in tuning.items()})
    return model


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

import sys

import numpy as np
import pytest

from banmen.core import Color
from banmen.reversi import Game, Position
from banmen.reversi.bitboard import FULL
from banmen.reversi.engine import Engine, Limit
from tests.reversi.engine.positions import minimax

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def samples():
    from banmen.reversi.engine.weights import shipped_model
    from training.reversi.selfplay import Round, play

    return play(shipped_model(), Round(games=200, depth=2, exact=8, carry=0.8), seed=99)


def test_the_command_learns_and_can_be_resumed(tmp_path, samples, monkeypatch, capsys):
    from banmen.reversi.engine.weights import Model
    from training.reversi import __main__ as command
    from training.reversi.fit import error, untrained

    monkeypatch.setattr(command, "_SCHEDULE", command._SCHEDULE[:13:6])

    def train(output):
        monkeypatch.setattr(sys, "argv", ["training", str(tmp_path), "--scale", "0.005", "--output", str(output)])
        command.main()
        return capsys.readouterr().out.count("Round")

    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    assert train(first) == 3
    assert error(Model.read(first), samples) < 0.75 * error(untrained(), samples)
    assert Engine(weights=first).choose(Game(), Limit(depth=4)).best.move in Game().legal_moves()

    max(tmp_path.glob("model-*")).unlink()
    assert train(second) == 1
    assert np.array_equal(Model.read(first).vectors, Model.read(second).vectors)


def test_labels_near_the_end_are_the_true_scores(samples):
    late = [sample for sample in samples.tolist() if ((sample[0] | sample[1]) & FULL).bit_count() >= 58]
    assert len(late) > 1000
    for mover, opponent, value in late:
        assert value == 64 * minimax(mover & FULL, opponent & FULL)


def test_the_search_evaluates_as_training_does(samples):
    from banmen.reversi.engine.weights import shipped_model
    from training.reversi.fit import error

    engine, after_moves = Engine(hash_mb=1), []
    for mover, opponent, _ in samples[::20].tolist():
        game = Game(Position(mover & FULL, opponent & FULL, Color.BLACK))
        if game.position.cells.count("-") > 12 and game.legal_moves() != ["pass"]:
            best = engine.analyse(game, Limit(depth=1)).best
            game.play(best.move)
            if game.legal_moves() != ["pass"] and abs(best.score) < 60:
                after_moves.append((game.position.mover, game.position.opponent, round(-64 * best.score) & FULL))
    assert error(shipped_model(), np.array(after_moves, np.uint64).view(samples.dtype).ravel()) < 0.1


def test_the_spread_of_errors_is_recovered():
    from training.reversi.calibrate import fit_spread

    rng = np.random.default_rng(0)
    terms = np.column_stack([np.ones(20_000), rng.random(20_000)])
    assert fit_spread(terms, rng.normal(0, np.exp(terms @ [0.5, 1.5]))) == pytest.approx([0.5, 1.5], abs=0.05)


def test_the_shipped_weights_are_small():
    from banmen.reversi.engine.weights import SHIPPED

    assert SHIPPED.stat().st_size < 5_000_000


def test_close_games_are_closer(samples):
    from banmen.reversi.engine.weights import shipped_model
    from training.reversi.selfplay import Round, play

    close = play(shipped_model(), Round(games=200, depth=2, exact=8, carry=0.8, close=True), seed=99)
    assert np.abs(close["value"]).mean() < 0.8 * np.abs(samples["value"]).mean()

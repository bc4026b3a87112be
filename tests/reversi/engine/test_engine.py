import doctest
import re
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from banmen import IllegalMoveError
from banmen.core import Color, SettingsError
from banmen.reversi import Game, Position
from banmen.reversi.engine import Engine, Limit, MoveValue, Stop
from banmen.reversi.engine import engine as engine_module
from banmen.reversi.formats import obf
from tests.reversi.engine.positions import after, game_with_a_forced_pass, minimax, random_game

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def engine():
    return Engine(hash_mb=8)


def assert_line_ends_with_its_score(game, value):
    black, white = after(game, value.line).outcome.score
    assert value.score == (black - white if game.turn == Color.BLACK else white - black)


@pytest.mark.parametrize(
    ("moves", "trap"), [("f5 d6 c4 d3 e6 f4 c6 c5 g3 c3 c2", "f6"), ("f5 d6 c7 f3 e3 f4 c3 c4 c5", "d3")]
)
def test_pruning_hides_no_wipe_out_that_is_in_reach(engine, moves, trap):
    game = Game.from_moves(moves.split())
    assert engine.choose(game, Limit(depth=6)).best.move != trap
    assert {value.move: value.score for value in engine.analyse(game, Limit(depth=6), moves=None).moves}[trap] == -64


@pytest.mark.parametrize("empties", range(1, 10))
def test_every_move_gets_the_score_of_plain_minimax(engine, empties):
    for seed in range(60 if empties < 8 else 8):
        game = random_game(seed, empties)
        analysis = engine.analyse(game, Limit())
        assert analysis.exact
        assert sorted(value.move for value in analysis.moves) == sorted(game.legal_moves())
        for value in analysis.moves:
            position = after(game, [value.move]).position
            assert value.score == -minimax(position.mover, position.opponent)
            assert_line_ends_with_its_score(game, value)
        assert engine.solve(game).best.score == max(value.score for value in analysis.moves)


@pytest.mark.parametrize(("name", "threads"), [("1-19", 1), ("20-39", 1), ("20-39", 3), ("40-59", 2)])
def test_ffo_problems(corpus, name, threads):
    problems = obf.read((corpus / f"reversi/ffo/fforum-{name}.obf").read_text(encoding="utf-8"))
    solver = Engine(threads=threads)
    for problem in problems[: 5 if name == "40-59" else None]:
        analysis = solver.solve(problem.position)
        assert analysis.exact
        assert analysis.best.score == problem.scores[analysis.best.move] == max(problem.scores.values())
        assert_line_ends_with_its_score(Game(problem.position), analysis.best)


def test_every_move_of_the_first_ffo_problems_with_a_small_table_that_is_never_cleared(corpus):
    solver = Engine(hash_mb=1, repeatable=False)
    for problem in obf.read((corpus / "reversi/ffo/fforum-1-19.obf").read_text(encoding="utf-8")):
        assert {value.move: value.score for value in solver.analyse(problem.position, Limit()).moves} == problem.scores


def test_threads_agree_with_one(engine):
    pool = Engine(threads=4, hash_mb=1, repeatable=False)
    for seed in range(12):
        game = random_game(seed, 18)
        assert pool.solve(game).best.score == engine.solve(game).best.score


def test_the_best_few_are_the_top_of_the_whole_list(engine):
    for seed in range(10):
        game = random_game(seed, 14)
        scores = [value.score for value in engine.analyse(game, Limit()).moves]
        assert scores == sorted(scores, reverse=True)
        assert [value.score for value in engine.analyse(game, Limit(), moves=3).moves] == scores[:3]


def test_a_midgame_analysis_has_an_estimate_and_a_playable_line_for_every_move(engine):
    game = random_game(1, 40)
    analysis = engine.analyse(game, Limit(depth=7))
    assert sorted(value.move for value in analysis.moves) == sorted(game.legal_moves())
    for value in analysis.moves:
        assert (value.exact, value.depth, value.line[0]) == (False, 7, value.move)
        assert after(game, value.line).position.cells.count("-") == 33
    assert analysis.score_for(game.turn) == -analysis.score_for(game.turn.opponent) == analysis.best.score


def test_the_evaluation_is_the_same_from_every_side_of_the_board(engine):
    game = random_game(2, 30)
    rows, scores = [row.replace(".", "-") for row in game.board], set()
    for number in range(8):
        rows = rows[::-1] if number % 2 else ["".join(column) for column in zip(*rows, strict=True)]
        mirrored = Game(f"{''.join(rows)} {str(game.position)[-1]}")
        scores.add(tuple(value.score for value in engine.analyse(mirrored, Limit(depth=1)).moves))
    assert len(scores) == 1


@pytest.mark.parametrize("limit", [Limit(depth=9), Limit(nodes=300_000)])
def test_a_search_repeats_exactly_whatever_came_between(engine, limit):
    first = engine.analyse(random_game(3, 36), limit)
    engine.analyse(random_game(3, 37), Limit(depth=11))
    again = engine.analyse(random_game(3, 36), limit)
    assert (first.moves, first.nodes) == (again.moves, again.nodes)


@pytest.mark.parametrize("moves", [1, 3, None])
def test_a_search_cut_short_anywhere_gives_distinct_legal_moves(engine, moves):
    game = random_game(4, 24)
    for nodes in (1, *range(100, 200_000, 7_919)):
        analysis = engine.analyse(game, Limit(nodes=nodes), moves=moves)
        assert len({value.move for value in analysis.moves}) == (moves or len(game.legal_moves()))
        assert all(after(game, value.line) and not value.exact for value in analysis.moves)
        assert nodes <= analysis.nodes < nodes + 30_000


@pytest.mark.parametrize("threads", [1, 2])
def test_time_and_the_stop_signal_end_a_search_that_would_never_finish(threads):
    searcher, stop = Engine(threads=threads, hash_mb=8), Stop()
    assert searcher.analyse(Game(), Limit(seconds=0.05)).seconds >= 0.05
    threading.Timer(0.05, stop.set).start()
    assert not searcher.solve(Game(), stop=stop).exact
    assert searcher.solve(Game(), stop=stop).best.depth == 1


@pytest.mark.parametrize("empties", [3, 8, 14])
def test_the_last_moves_are_perfect_however_short_the_time(engine, empties):
    for seed in range(10):
        game = random_game(seed, empties)
        chosen = engine.choose(game, Limit(seconds=1e-6)).best
        assert (chosen.exact, chosen.score) == (True, engine.solve(game).best.score)
        assert_line_ends_with_its_score(game, chosen)


def test_an_interrupted_solve_leaves_nothing_false_in_the_table(engine):
    searcher, game = Engine(threads=2, hash_mb=8, repeatable=False), random_game(5, 19)
    for nodes in range(10_000, 200_000, 10_000):
        searcher.analyse(game, Limit(nodes=nodes), moves=1)
    assert searcher.solve(game).best.score == engine.solve(game).best.score


def test_progress_shows_deeper_results_and_ends_with_the_answer(engine):
    seen = []
    analysis = engine.solve(random_game(6, 18), progress=seen.append)
    depths = [found.best.depth for found in seen]
    assert depths == sorted(depths)
    assert [found.exact for found in seen] == [False] * (len(seen) - 1) + [True]
    assert seen[-1] == analysis


def test_a_forced_pass_is_the_one_move(engine):
    game = game_with_a_forced_pass(7)
    (value,) = engine.analyse(game, Limit()).moves
    assert (value.move, value.score) == ("pass", minimax(game.position.mover, game.position.opponent))
    assert_line_ends_with_its_score(game, value)


def test_a_wipe_out_is_exact_long_before_the_end(engine):
    best = engine.solve(Game.from_moves(["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"])).best
    assert (best.line, best.score, best.exact) == (("c5",), 64, True)
    assert engine.solve(Game("XO" + "-" * 62 + " X")).best.score == 64


def test_mistakes_are_refused(engine, tmp_path):
    with pytest.raises(IllegalMoveError, match="over"):
        engine.solve(Game("X" * 64 + " O"))
    with pytest.raises(SettingsError, match="in common"):
        engine.solve(Position(3, 2, Color.BLACK))
    with pytest.raises(SettingsError, match="moves"):
        engine.analyse(Game(), Limit(depth=1), moves=0)
    (tmp_path / "weights.npz").write_bytes(b"PK\x03\x04 cut short")
    for options in ({"threads": 0}, {"hash_mb": 0.5}, {"weights": tmp_path / "weights.npz"}, {"weights": tmp_path}):
        with pytest.raises(SettingsError):
            Engine(**options)


def test_importing_the_package_does_not_load_numba():
    code = "import sys, banmen.reversi.engine; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_search_may_outlive_the_main_thread():
    code = (
        "import threading; from banmen.reversi import Game; from banmen.reversi.engine import *; engine = Engine();"
        "threading.Thread(target=lambda: print(engine.analyse(Game(), Limit(depth=16)).best.depth)).start()"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "16"


def test_the_examples_in_the_docs_run(capsys):
    result = doctest.testmod(sys.modules[Engine.__module__])
    assert (result.failed, result.attempted > 0) == (0, True)
    page = (Path(__file__).parents[3] / "docs/reversi-engine.md").read_text(encoding="utf-8")
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert "a2 38.0 True" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("moves", "searches"), [("d3 " * 12, 4), ("d3 c4 c4 f5 f5 f5 f5 f5 f5 f5", 6), ("d3 c4 " * 6, 9)]
)
def test_choose_thinks_longer_while_its_choice_changes(monkeypatch, moves, searches):
    done = []

    def deepen(*_):
        for move in moves.split():
            done.append(move)
            yield [MoveValue(move, 0.0, False, len(done), (move,))]

    engine = Engine(hash_mb=1)
    monkeypatch.setattr(engine, "_deepen", deepen)
    monkeypatch.setattr(engine_module, "time", SimpleNamespace(monotonic=lambda: len(done)))
    assert engine.choose(Game(), Limit(seconds=10.5)).best.depth == searches

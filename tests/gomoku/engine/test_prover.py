import pytest

from banmen import IllegalMoveError, SettingsError, coach, formats, replay
from banmen.gomoku import Game, Rule
from banmen.gomoku.engine import Engine, Limit, Stop
from tests.gomoku.engine.positions import plies_after, plies_to_win, scattered
from tests.puzzles.plain_threats import mover_wins

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def engine():
    return Engine(hash_mb=16)


def winner_after(game, line):
    return Game.from_moves([*game.moves, *line], game.settings).outcome.winner


@pytest.mark.parametrize("rule", list(Rule))
def test_its_verdicts_agree_with_playing_out_every_game(engine, rule):
    verdicts = []
    for seed in range(150):
        game, known = scattered(seed, rule, 6, 0.8), {}
        if "".join(game.board).count(".") > 7:
            continue
        proof = engine.prove(game, Limit(nodes=10**6))
        verdicts.append(proof.verdict)
        if proof.verdict == "proven":
            assert 0 < plies_after(game, proof.line[0], known) <= len(proof.line) == 2 * proof.wins_in - 1
            assert winner_after(game, proof.line) is game.turn
        else:
            assert not 0 < plies_to_win(game, known) <= 5
    assert min(verdicts.count("proven"), verdicts.count("disproven")) > 8


@pytest.mark.parametrize("rule", list(Rule))
def test_on_a_full_board_it_misses_no_win_that_a_plain_search_finds(engine, rule):
    games = [scattered(seed, rule, 15, 0.12) for seed in range(12)]
    wins = [game for game in games if mover_wins(game, 3)]
    assert wins
    for game in wins:
        assert winner_after(game, engine.prove(game, Limit(nodes=10**6)).line) is game.turn


@pytest.mark.parametrize(("name", "move"), [("quiet-move", "g12"), ("long-vcf", "f6")])
def test_published_deep_wins_are_found_by_the_prover_the_search_and_a_review(engine, corpus, name, move):
    game = replay(formats.read(corpus / f"gomoku/deep-wins/{name}.sgf")[0])
    proof, best = engine.prove(game, Limit(nodes=10**6)), engine.analyse(game, Limit(nodes=3 * 10**6), moves=1).best
    assert proof.line[0] == best.move == move
    assert winner_after(game, proof.line) is winner_after(game, best.line) is game.turn
    game.play(game.legal_moves()[-1])
    (point,) = coach.review(game).turning_points
    assert (point.fact, point.best) == ("missed-win", move)


def test_a_limit_or_a_stop_leaves_it_unknown_and_the_engine_fit_for_more(engine):
    game, stop = Game.from_moves("h8 h9 j10 i9 g9 i8 i7 g7 f8 j7", rule="renju"), Stop()
    before = engine.analyse(game, Limit(nodes=5000)).moves
    stop.set()
    for proof in (engine.prove(game, Limit(nodes=300)), engine.prove(game, Limit(), stop=stop)):
        assert (proof.verdict, proof.line, proof.wins_in) == ("unknown", (), None)
    assert engine.analyse(game, Limit(nodes=5000)).moves == before
    with pytest.raises(SettingsError, match="no depth"):
        engine.prove(game, Limit(depth=5))
    with pytest.raises(IllegalMoveError):
        engine.prove(Game.from_moves("h8 a1 i8 a3 j8 a5 k8 a7 l8"), Limit(nodes=1))


def test_a_proof_begins_among_the_points_that_it_is_given(engine):
    game, limit = Game.from_moves("h8 a1 i8 a15 j8 o15"), Limit(nodes=50_000)
    assert [engine.prove(game, limit, among=[point, "c3"]).line[0] for point in ("g8", "k8")] == ["g8", "k8"]
    game = Game.from_moves("h8 a1 i8 a15 j8 o15 k8 o1")
    assert engine.prove(game, limit, among=["l8"]).line == ("l8",)
    with pytest.raises(SettingsError, match="g8 makes five"):
        engine.prove(game, limit, among=["c3"])

"""A second, deeper look by the engine and its prover at a finished set of Gomoku puzzles.

python -m training.puzzles.other_wins [FILE]

It drops a puzzle whose first move has a winning rival, or whose only defence loses after all. Later in a solution such
rivals are common, so it notes them in the proof, and the judge then takes them back without calling them wrong.
"""

import argparse
import json
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from banmen.core.limits import Limit
from banmen.gomoku.engine import Engine
from banmen.gomoku.rules import Game
from banmen.puzzles import Puzzle, PuzzleGoal, PuzzleVerdict
from banmen.puzzles.files import FOLDER
from banmen.puzzles.puzzle import Attempt
from training.puzzles.finds import compact

_FIRST_NODES, _LATER_NODES = 200_000, 60_000
_FIRST_PROOF, _LATER_PROOF = Limit(nodes=60_000), Limit(nodes=15_000)
_MOST_POSITIONS = 8  # of a puzzle: a win by fours may be spun out in hundreds of ways
_AT_ONCE = 6


def is_fair(puzzle: Puzzle, engine: Engine) -> bool:
    game, answers, limit = puzzle.game(), set(puzzle.answers), Limit(nodes=_FIRST_NODES)
    if puzzle.goal is PuzzleGoal.DEFEND:
        return engine.analyse(game, limit, moves=1, among=answers).best.loses_in is None
    return engine.analyse(game, limit, moves=1, among=set(game.legal_moves()) - answers).best.wins_in is None


def is_refuted(puzzle: Puzzle, engine: Engine) -> bool:
    """Whether the prover finds a win that begins with another move, or one against the defence."""
    game = puzzle.game()
    if puzzle.goal is PuzzleGoal.DEFEND:
        game.play(puzzle.answers[0])
        return bool(engine.prove(game, _FIRST_PROOF).line)
    return bool(engine.prove(game, _FIRST_PROOF, among=set(game.legal_moves()).difference(puzzle.answers)).line)


def later_wins(puzzle: Puzzle, engine: Engine) -> Iterator[tuple[str, str]]:
    """The moves so far, and those that win there but would be ruled wrong. The shortest solution comes first."""
    waiting = deque([[answer] for answer in puzzle.answers])
    for _ in range(0 if puzzle.goal is PuzzleGoal.DEFEND else _MOST_POSITIONS):
        if not waiting:
            return
        attempt = Attempt(puzzle, waiting.popleft())
        if attempt.hint().makes == "five":  # To miss that is a miss.
            continue
        best, *rest = answers = attempt.answers()
        waiting.appendleft([*attempt.played, best])
        waiting.extend([*attempt.played, answer] for answer in rest)
        others = set(attempt.game.legal_moves()).difference(answers)
        wins = {*_wins(attempt.game, others, engine), *_proven_wins(attempt.game, others, engine)}
        if wronged := [move for move in wins if attempt.rule(move).verdict is PuzzleVerdict.WRONG]:
            yield " ".join(attempt.played), "".join(sorted(wronged))


def _wins(game: Game, among: set[str], engine: Engine) -> Iterator[str]:
    while among:
        values = engine.analyse(game, Limit(nodes=_LATER_NODES), moves=_AT_ONCE, among=among).moves
        wins = [value.move for value in values if value.wins_in is not None]
        yield from wins
        among = among.difference(wins) if len(wins) == _AT_ONCE else set()


def _proven_wins(game: Game, among: set[str], engine: Engine) -> Iterator[str]:
    while among and (line := engine.prove(game, _LATER_PROOF, among=among).line):
        yield line[0]
        among = among - {line[0]}


def revised(row: str) -> str | None:
    """The row with its other wins, or None if the puzzle is unfair. No search depends on another puzzle's."""
    puzzle, engine = Puzzle._from_row(Game.name, row), Engine(hash_mb=4)
    proof = json.loads(puzzle._proof)
    proof.pop("others", None)
    puzzle = replace(puzzle, _proof=compact(proof))
    if not is_fair(puzzle, engine) or is_refuted(puzzle, engine):
        return None
    if others := dict(later_wins(puzzle, engine)):
        proof["others"] = others
    return "\t".join([*row.split("\t")[:-1], compact(proof)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=FOLDER / "gomoku.tsv", help="is rewritten")
    file = parser.parse_args().file
    rows = file.read_text(encoding="ascii").splitlines()
    kept = list(filter(None, map(revised, rows)))
    file.write_text("".join(f"{row}\n" for row in kept), encoding="ascii", newline="\n")
    noted = sum('"others"' in row for row in kept)
    print(f"Kept {len(kept)} of {len(rows)} puzzles in {file}; {noted} have other wins later on.")


if __name__ == "__main__":
    main()

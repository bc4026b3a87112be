"""Games of the engine against itself, as labelled positions.

Each opening is played twice between two slightly different tunings of the search, so the same games also show which
way the tuning should move (simultaneous perturbation).
"""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from banmen.gomoku.engine.deepening import DEEPEST, Line, deepen, first_lines
from banmen.gomoku.engine.search_board import ENDLESS, SearchBoard, Table, members
from banmen.gomoku.engine.state import ODDS_UNIT, WIN
from banmen.gomoku.engine.tuning import DEFAULTS
from banmen.gomoku.engine.weights import Network
from banmen.gomoku.rules import Rule

SIZE = 15
LONGEST_GAME = 180  # Later than this a game counts as drawn.
SAMPLE = np.dtype([("chance", "f4"), ("count", "u1"), ("best", "u1"), ("stones", "u1", LONGEST_GAME + 2)])
"""The stones in order, Black's first; the best move; and the chance that the side to move wins."""

_Sample = tuple[float, list[int], int]

_DETOURS = 0.3  # The search mostly meets positions after a poor move, so some of those are labelled too.
_EVIDENT = 5  # A game ends when a five is this many stones away.
_BALANCING_TRIES = (8, 16, 16, 24)
_BALANCING_NODES = 100


@dataclass(frozen=True)
class Round:
    rule: Rule
    pairs: int
    nodes: int
    """For each move."""
    carry: float
    """How much of a position's label comes from the next position's, and not from its own search."""
    epochs: int
    """How often the fit that follows goes through the recent rounds."""
    tuning_rate: float = 0.0
    """How far a won game moves the tuning, as a share of the difference that is tried."""


def _think(board: SearchBoard, nodes: int) -> Line | None:
    """Search for the side to move. None if it has no move or can make five."""
    side = len(board.stones) & 1
    moves = board.sensible_moves(side)
    if not moves or board.fives(side):
        return None
    board.table.age(forget=False)
    board.begin(forget=False)
    board.node_limit = ENDLESS
    lines = first_lines(board, side, moves, 1)
    board.node_limit = nodes
    steps = deepen(board, side, moves, lines, range(2, DEEPEST), hasty=False)
    while not lines[0].proven and board.nodes < nodes and (deeper := next(steps, None)):
        lines = deeper
    return lines[0]


def _chance(line: Line) -> float:
    return float(line.score > 0) if line.proven else 1 / (1 + math.exp(-line.score / ODDS_UNIT))


def _opening(board: SearchBoard, rng: random.Random) -> list[tuple[int, int]]:
    """Scatter a few stones round some point of the board. Of several last stones, take the one that is most even."""
    row, column = (rng.triangular(0, SIZE - 1) for _ in range(2))
    spread = rng.uniform(1.2, 3.5)

    def scatter() -> None:
        side = len(board.stones) & 1
        allowed = board.empty_points() & ~board.forbidden(side) & ~board.fives(side)
        while True:
            y, x = round(rng.gauss(row, spread)), round(rng.gauss(column, spread))
            if 0 <= y < SIZE and 0 <= x < SIZE and allowed >> SIZE * y + x & 1:
                return board.push(SIZE * y + x, side)

    def lead(stones: list[tuple[int, int]]) -> int:
        board.set_up(stones)
        line = _think(board, _BALANCING_NODES)
        return abs(line.score) if line else WIN

    board.set_up([])
    stem = rng.randint(1, 8)
    tried = []
    for _ in range(rng.choice(_BALANCING_TRIES)):
        board.set_up(board.stones[: stem - 1])
        while len(board.stones) <= stem:
            scatter()
        tried.append(list(board.stones))
    return min(tried, key=lead)


def _detour(board: SearchBoard, nodes: int, rng: random.Random) -> list[_Sample]:
    """Label the position after the best of a few moves drawn at random."""
    side = len(board.stones) & 1
    moves = list(members(board.sensible_moves(side)))
    drawn = rng.sample(moves, min(len(moves) // 4 + 1, rng.choice((2, 6, 15))))
    board.node_limit = ENDLESS
    board.push(first_lines(board, side, sum(1 << point for point in drawn), 1)[0].points[0], side)
    line = None if board.fives(side) else _think(board, nodes)
    stones = [point for point, _ in board.stones]
    board.pop()
    return [(_chance(line), stones, line.points[0])] if line else []


def _game(players: list[SearchBoard], plan: Round, rng: random.Random, samples: list[_Sample]) -> float:
    """Play on from the position that both players are in, and return Black's points."""
    stones = [point for point, _ in players[0].stones]
    searched: list[tuple[int, Line]] = []
    result = 0.5
    while len(stones) < LONGEST_GAME:
        side = len(stones) & 1
        board = players[side]
        if block := board.fives(1 - side) & board.sensible_moves(side):
            move = next(members(block))
        elif line := _think(board, plan.nodes):
            move = line.points[0]
            searched.append((len(stones), line))
            if line.proven and WIN - abs(line.score) - len(stones) <= _EVIDENT:
                result = float((line.score > 0) != side)
                break
            if rng.random() < _DETOURS and not line.proven:
                samples += _detour(board, plan.nodes, rng)
        else:
            result = 1.0 - side if board.fives(side) else 0.5
            break
        for player in players:
            player.push(move, side)
        stones.append(move)

    blacks_chance = result
    for count, line in reversed(searched):
        own = 1 - _chance(line) if count & 1 else _chance(line)
        blacks_chance = own if line.proven else own + plan.carry * (blacks_chance - own)
        samples.append((1 - blacks_chance if count & 1 else blacks_chance, stones[:count], line.points[0]))
    return result


def play(
    network: Network, plan: Round, tuning: Mapping[str, float], seed: int
) -> tuple[NDArray[np.void], dict[str, float]]:
    """Return the positions of a round's games, and the tuning that they lead to."""
    rng, tuning = random.Random(seed), dict(tuning)
    boards = [SearchBoard(Table(1)), SearchBoard(Table(1))]
    for board in boards:
        board.equip(network.tables(plan.rule), plan.rule, SIZE)
    samples: list[_Sample] = []
    for _ in range(plan.pairs):
        nudges = {name: rng.choice((-1, 1)) * (0.3 * abs(value) + 10) for name, value in DEFAULTS.items()}
        for board, sign in zip(boards, (1, -1) if plan.tuning_rate else (0, 0), strict=True):
            board.tune({name: max(0, round(value + sign * nudges[name])) for name, value in tuning.items()})
        opening = _opening(boards[0], rng)
        results = []
        for players in (boards, boards[::-1]):
            for board in boards:
                board.table.age(forget=True)
                board.set_up(opening)
            results.append(_game(players, plan, rng, samples))
        for name, nudge in nudges.items():
            tuning[name] = max(0, tuning[name] + 2 * plan.tuning_rate * (results[0] - results[1]) * nudge)

    packed = np.zeros(len(samples), SAMPLE)
    chances, games, packed["best"] = zip(*samples, strict=True)
    packed["chance"], packed["count"] = chances, [len(stones) for stones in games]
    for row, stones in zip(packed["stones"], games, strict=True):
        row[: len(stones)] = stones
    return packed, tuning

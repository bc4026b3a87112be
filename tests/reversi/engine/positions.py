"""Seeded positions, and a plain solver to check the engine against."""

import functools
import random

from banmen.reversi import Game
from banmen.reversi.bitboard import final_margin, flips, legal_squares, squares


def random_game(seed, empties):
    """A game in play with this many empty squares."""
    rng = random.Random(seed)
    while True:
        game = Game()
        while game.outcome is None and game.position.cells.count("-") > empties:
            game.play(rng.choice(game.legal_moves()))
        if game.outcome is None:
            return game


def game_with_a_forced_pass(empties):
    return next(game for seed in range(9999) if (game := random_game(seed, empties)).legal_moves() == ["pass"])


@functools.cache
def minimax(mover, opponent):
    scores = [
        -minimax(opponent ^ (flipped := flips(mover, opponent, square)), mover | flipped | 1 << square)
        for square in squares(legal_squares(mover, opponent))
    ]
    if scores:
        return max(scores)
    return -minimax(opponent, mover) if legal_squares(opponent, mover) else final_margin(mover, opponent)


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game

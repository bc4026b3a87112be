"""Seeded positions, and an exhaustive search to check the engine against."""

import random

from banmen import SettingsError
from banmen.gomoku import Game


def scattered(seed, rule, size, filled, black_share=0.5):
    """A position that is not over, with about that share of its points filled."""
    rng = random.Random(seed)
    while True:
        cells = rng.choices("XO-", [filled * black_share, filled * (1 - black_share), 1 - filled], k=size * size)
        try:
            game = Game(rule, start=f"{''.join(cells)} {rng.choice('XO')}")
        except SettingsError:
            continue
        if game.outcome is None:
            return game


def with_stones(black, white, turn="X", rule="freestyle", size=15):
    names = [f"{column}{row}" for row in range(size, 0, -1) for column in "abcdefghijklmnopqrst"[:size]]
    cells = ("X" if name in black.split() else "O" if name in white.split() else "-" for name in names)
    return Game(rule, start=f"{''.join(cells)} {turn}")


def plies_to_win(game, known):
    """With best play: the plies until the mover's five, their negative until the opponent's, or 0 for a draw."""
    key = "".join(game.board)
    if key not in known:
        results = [plies_after(game, move, known) for move in game.legal_moves()]
        known[key] = max(results, key=lambda plies: plies and 1 / plies)
    return known[key]


def plies_after(game, move, known):
    game.play(move)
    if game.outcome is not None:
        plies = int(game.outcome.winner is not None)
    else:
        reply = plies_to_win(game, known)
        plies = reply and -reply + (1 if reply < 0 else -1)
    game.undo()
    return plies

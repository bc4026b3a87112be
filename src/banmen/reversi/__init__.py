"""Reversi on the 8x8 board. Squares are named as in tournaments, with a1 at the top left."""

from banmen.reversi.position import Position
from banmen.reversi.rules import Game

__all__ = ["Game", "Position"]

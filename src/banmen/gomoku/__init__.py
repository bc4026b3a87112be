"""Gomoku and Renju. Points are named with a1 at the bottom left, and the letter i is used."""

from banmen.gomoku.openings import Opening, Swap2Step
from banmen.gomoku.rules import Fouls, Game, Rule

__all__ = ["Fouls", "Game", "Opening", "Rule", "Swap2Step"]

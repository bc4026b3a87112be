"""Minesweeper. A cell is `x,y`, counted from 0 at the top left."""

from banmen.mines.generator import BEGINNER, EXPERT, INTERMEDIATE, FirstClick, Size, generate
from banmen.mines.layout import Layout
from banmen.mines.rules import Game

__all__ = ["BEGINNER", "EXPERT", "INTERMEDIATE", "FirstClick", "Game", "Layout", "Size", "generate"]

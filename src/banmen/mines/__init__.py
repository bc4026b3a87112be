"""Minesweeper. A cell is `x,y`, counted from 0 at the top left."""

from banmen.mines.generator import BEGINNER, EXPERT, INTERMEDIATE, FirstClick, Size, generate
from banmen.mines.layout import Layout
from banmen.mines.no_guess.repair import NoGuessError
from banmen.mines.rules import Game
from banmen.mines.solver.advice import Advice, advise, probabilities
from banmen.mines.solver.errors import ImpossiblePositionError, PositionError, TooComplexError
from banmen.mines.solver.hints import Hint, hint
from banmen.mines.solver.loss import Loss, Verdict, explain_loss
from banmen.mines.solver.steps import Argument, Pattern, Step

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Advice",
    "Argument",
    "FirstClick",
    "Game",
    "Hint",
    "ImpossiblePositionError",
    "Layout",
    "Loss",
    "NoGuessError",
    "Pattern",
    "PositionError",
    "Size",
    "Step",
    "TooComplexError",
    "Verdict",
    "advise",
    "explain_loss",
    "generate",
    "hint",
    "probabilities",
]

"""Trains the Reversi evaluation: ``python -m training.reversi``."""

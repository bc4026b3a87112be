"""Trains the Gomoku engine by self-play."""

"""Measures the Gomoku engine."""

"""Reversi's file formats: `obf` for positions with their scores, `ggf` for games."""

__all__: list[str] = []

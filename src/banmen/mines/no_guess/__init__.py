"""Boards that logic alone can clear. `banmen.mines.generate` is the way in."""

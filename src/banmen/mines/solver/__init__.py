"""Reasoning about a Minesweeper position from what the player sees. `banmen.mines` exports the public names."""

"""Seats, turns and clocks around a game: (table, command, now) -> table.

Nothing here does I/O, reads a clock or draws on global randomness, so the server and the static site share it.
This package is internal; programs use the HTTP routes.
"""

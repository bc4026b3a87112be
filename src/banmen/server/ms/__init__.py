"""The classic `/ms` Minesweeper API, kept exactly as its existing clients expect it."""

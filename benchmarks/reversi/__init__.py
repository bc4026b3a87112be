"""The Reversi engine's speed and strength: run `ffo`, `match`, `ladder` or `startup`."""

"""A match's games, kept in a file as they end so that a run can be resumed, and its score."""

import json
import math
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Played = dict[str, Any]


def read_games(log: Path | None) -> list[Played]:
    if log is None or not log.exists():
        return []
    return [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]


def add_game(log: Path | None, played: Played) -> None:
    if log is not None:
        with log.open("a", encoding="utf-8") as file:
            file.write(json.dumps(played) + "\n")


def score(margins: Sequence[int]) -> str:
    """The score with its 95% interval, and the wins, draws and losses. Only the sign of a margin counts."""
    points = [(margin > 0) + (margin == 0) / 2 for margin in margins]
    error = 1.96 * statistics.pstdev(points) / math.sqrt(len(points))
    return f"{statistics.mean(points):.1%} ± {error:.1%} (+{points.count(1)} ={points.count(0.5)} -{points.count(0)})"

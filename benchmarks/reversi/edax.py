"""Edax as the peer in solving endgames."""

import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from banmen.reversi.position import Position


class Solved(NamedTuple):
    scores: list[int]
    nodes: int
    seconds: float
    """Of its searches alone. Its CPU time is more, since it includes clearing the hash table for each position."""


def solve(command: str, positions: Iterable[Position]) -> Solved:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "problems.obf")
        path.write_text("".join(f"{position};\n" for position in positions), encoding="utf-8")
        run = subprocess.run([*shlex.split(command), "-solve", str(path)], capture_output=True, text=True, check=True)
    scores = [int(score) for score in re.findall(r"^ *\d+\| +\d+ +([+-]\d+) ", run.stdout, re.MULTILINE)]
    ((nodes, minutes, seconds),) = re.findall(r"(\d+) nodes in +(\d+):([\d.]+)", run.stdout)
    return Solved(scores, int(nodes), 60 * int(minutes) + float(seconds))

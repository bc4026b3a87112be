"""The rate and peak memory of `banmen convert` on the WTHOR base: `python -m benchmarks.convert_wthor FOLDER`.

The command runs as it does for a user, progress bar and start-up included, and its output is only counted. This needs
Linux or macOS.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

MEMORY_LIMIT_MB = 150


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--to", default="json", choices=["json", "transcript", "ggf", "obf"], help="a game a line")
    options = parser.parse_args()
    files = sorted(file for file in options.folder.iterdir() if file.suffix.lower() == ".wtb")
    command = [sys.executable, "-m", "banmen", "convert", *map(str, files), "--to", options.to]
    began = time.perf_counter()
    # Rich draws the bar for whatever this variable tells it is a terminal.
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"TTY_COMPATIBLE": "1"}) as converter:
        assert converter.stdout is not None
        games = sum(1 for _ in converter.stdout)
    seconds, usage = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak_mb = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    cpu_s = usage.ru_utime + usage.ru_stime
    print(f"{games:,} games in {seconds:.1f} s ({cpu_s:.1f} s of CPU): {games / seconds:,.0f} a second")
    print(f"Peak memory {peak_mb:.0f} MB; the limit is {MEMORY_LIMIT_MB} MB")
    sys.exit(converter.returncode or peak_mb > MEMORY_LIMIT_MB)


if __name__ == "__main__":
    main()

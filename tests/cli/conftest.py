import os
import subprocess
import sys

import pytest


@pytest.fixture
def banmen():
    """Runs the real command: `banmen("play", "reversi", typed="f5")`."""

    def run(*arguments, typed="", **env):
        command = [sys.executable, "-m", "banmen", *map(str, arguments)]
        env = {**os.environ, "PYTHONUTF8": "1", **env}
        return subprocess.run(command, input=typed, env=env, capture_output=True, encoding="utf-8", timeout=400)

    return run


@pytest.fixture
def complaint(banmen):
    """Runs a command that must fail, and gives its one line of error."""

    def run(*arguments, **keywords):
        done = banmen(*arguments, **keywords)
        assert done.returncode != 0
        (line,) = done.stderr.splitlines()
        return line

    return run

"""The compile cache, with a small recursive kernel whose callee lives in another file."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

CALLEE = """
from banmen.native.compiler import kernel

@kernel(inline=True)
def step(n: int) -> int:
    return n * {factor}
"""
CALLER = """
from banmen.native.compiler import kernel
from toy.callee import step

@kernel
def total(n: int, unused: int) -> int:
    return step(n) + total(n - 1, {unused}) if n else 0

print(total(4, 0), "loaded" if total.stats.cache_hits else "compiled")
"""


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.cache = folder / "cache"
        (folder / "toy").mkdir()
        self.write()

    def write(self, factor=2, unused="int(0)"):
        (self.folder / "toy/callee.py").write_text(CALLEE.format(factor=factor), encoding="utf-8")
        (self.folder / "toy/caller.py").write_text(CALLER.format(unused=unused), encoding="utf-8")

    def start(self):
        return subprocess.Popen(
            [sys.executable, "-c", "import sys; sys.dont_write_bytecode = True; import toy.caller"],
            cwd=self.folder,
            env={**os.environ, "BANMEN_CACHE": str(self.cache)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self):
        return self.start().communicate(timeout=120)[0].strip()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_of_racing_processes_one_compiles_and_the_others_load(project):
    processes = [project.start() for _ in range(3)]
    outputs = sorted(process.communicate(timeout=120)[0].strip() for process in processes)
    assert outputs == ["20 compiled", "20 loaded", "20 loaded"]


def test_an_edit_to_a_callee_in_another_file_recompiles(project):
    assert project.run() == "20 compiled"
    project.write(factor=3)
    assert project.run() == "30 compiled"


def test_damage_of_any_kind_is_mended(project):
    assert project.run() == "20 compiled"
    damages = {
        "*.nbc": lambda content: content[:999] + bytes([content[999] ^ 1]) + content[1000:],
        "*.nbi": lambda content: content[: len(content) // 2],
        "seal": lambda content: b"",
    }
    for pattern, damage in damages.items():
        (path,) = project.cache.rglob(pattern)
        path.write_bytes(damage(path.read_bytes()))
        assert project.run() == "20 compiled", pattern
    assert project.run() == "20 loaded"


def test_without_a_writable_folder_kernels_still_run(project):
    project.cache.write_text("a file, where the folder should be", encoding="utf-8")
    assert project.run() == "20 compiled"


def test_recursion_that_would_crash_on_reloading_is_refused_every_time(project):
    project.write(unused="0")
    for _ in range(2):
        assert "total calls itself with a literal" in project.run()

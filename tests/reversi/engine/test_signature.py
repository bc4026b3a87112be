"""The search's fingerprint. A change that is meant to alter the search or the weights updates it, and no other may."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

SIGNATURE = [
    ["d7", 0.703125, 19, 500001],
    ["f7", 0.0, 8, 24636],
    ["g8", 18.0, 14, 141111],
    ["a2", 38.0, 20, 10055303],
]

SEARCHES = """
import json
from banmen.reversi import Game
from banmen.reversi.engine import Engine, Limit

engine = Engine(hash_mb=8)
opening = Game.from_moves("f5 d6 c3 d3 c4 f4 f6 f3 e6 e7".split())
ending = Game("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X")
late = Game("O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X")
searches = [(opening, Limit(nodes=500_000), 1), (opening, Limit(depth=8), None)]
searches += [(ending, Limit(), None), (late, Limit(), 1)]
results = [engine.analyse(game, limit, moves=moves) for game, limit, moves in searches]
signature = [[found.best.move, found.best.score, found.best.depth, found.nodes] for found in results]
"""
REPORT = """
from banmen.reversi.engine.search import search_root
print(json.dumps({"signature": signature, "loaded": bool(search_root.stats.cache_hits)}))
"""


def test_the_signature_from_a_cold_cache_a_warm_one_and_a_damaged_one(tmp_path):
    def run():
        environment = {**os.environ, "BANMEN_CACHE": str(tmp_path)}
        return json.loads(subprocess.check_output([sys.executable, "-c", SEARCHES + REPORT], env=environment))

    assert run() == {"signature": SIGNATURE, "loaded": False}
    assert run() == {"signature": SIGNATURE, "loaded": True}
    (code,) = tmp_path.glob("*.search_root/**/*.nbc")
    code.write_bytes(code.read_bytes()[:1000])
    assert run() == {"signature": SIGNATURE, "loaded": False}

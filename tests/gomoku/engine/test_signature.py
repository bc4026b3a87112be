"""The search's fingerprint. A change that is meant to alter the search or the weights updates it, and no other may."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

SIGNATURE = [
    ["i10", 0.0813, 16, 300000],
    ["i10", 1.0, 12, 11954],
    ["i7", 0.3578, 8, 10021],
    ["g6", 0.4231, 9, 12305],
    ["g7", 11, 119497],
]

SEARCHES = """
import json
from banmen.gomoku import Game
from banmen.gomoku.engine import Engine, Limit

engine = Engine(hash_mb=8)
searches = [
    ("h8 h9 m13 j8", {}, Limit(nodes=300_000), 1),
    ("h8 i9 k7 g10 f6 h9 j9", {"rule": "standard"}, Limit(nodes=100_000), 1),
    ("h8 h9 j10 i9 g9", {"rule": "renju"}, Limit(depth=8), 3),
    ("c3 d4 f3 e6", {"size": 20}, Limit(depth=9), 2),
]
results = [engine.analyse(Game.from_moves(moves.split(), rules), limit, moves=n) for moves, rules, limit, n in searches]
signature = [[found.best.move, round(found.best.win_chance, 4), found.best.depth, found.nodes] for found in results]
proof = engine.prove(Game.from_moves("h8 h9 i9 a1 i7 o15", rule="renju"), Limit(nodes=300_000))
signature.append([proof.line[0], proof.wins_in, proof.nodes])
"""
REPORT = """
from banmen.gomoku.engine.search import search
print(json.dumps({"signature": signature, "loaded": bool(search.stats.cache_hits)}))
"""


def test_the_signature_from_a_cold_cache_and_a_warm_one(tmp_path):
    def run():
        environment = {**os.environ, "BANMEN_CACHE": str(tmp_path)}
        return json.loads(subprocess.check_output([sys.executable, "-c", SEARCHES + REPORT], env=environment))

    assert run() == {"signature": SIGNATURE, "loaded": False}
    assert run() == {"signature": SIGNATURE, "loaded": True}

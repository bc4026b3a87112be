from dataclasses import dataclass

import pytest

from tests.hall_process import BanmenProcess, HallProcess
from tests.server.visitor import Visitor

CLAIM_AFTER_S = 6
SETTINGS = {
    "BANMEN_CLAIM_AFTER_S": str(CLAIM_AFTER_S),
    "BANMEN_RATE_LIMITS": "on",
    "BANMEN_LIMIT_GAMES": "12/9999",
    "BANMEN_LIMIT_LOGINS": "4/9999",
    "BANMEN_LIMIT_SOCKETS": "6/9999",
    "BANMEN_WORKERS": "2",
}


@dataclass
class Cluster:
    a: HallProcess
    b: HallProcess
    worker: BanmenProcess
    options: tuple


@pytest.fixture(scope="module")
def cluster(postgres, redis, tmp_path_factory):
    """Two servers and a worker, all started by the same options."""
    data = tmp_path_factory.mktemp("cluster")
    options = ("--database-url", postgres.new_database(), "--redis-url", redis.url)
    a, b = (HallProcess(data, *options, env=SETTINGS) for _ in range(2))
    worker = BanmenProcess("worker", *options, env=SETTINGS, log=data / "worker.log")
    yield Cluster(a, b, worker, options)
    for process in (a, b, worker):
        process.stop()


@pytest.fixture
def person(cluster):
    """Makes one person's two visitors, who share their cookies: one calls server a, and the other b."""
    visitors = []

    def new_person():
        at_a, at_b = Visitor(cluster.a), Visitor(cluster.b)
        at_b.http.cookies = at_a.http.cookies.jar
        at_a.get("hall")
        visitors.extend((at_a, at_b))
        return at_a, at_b

    yield new_person
    for visitor in visitors:
        visitor.http.close()

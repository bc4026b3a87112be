import pytest

from banmen.service import wall_clock
from tests.store.conftest import backend, database, kind, new_backend

__all__ = ["backend", "database", "kind", "new_backend"]


@pytest.fixture(autouse=True)
def clock_without_lead():
    """This ends after the database has closed, whose last heartbeat can put the hall's clock ahead again."""
    yield
    wall_clock.CLOCK.__init__()


@pytest.fixture
def set_clock(monkeypatch):
    """Moves the machine's clock, as the hall reads it, by some seconds. With `restart`, the hall loses its lead."""
    clock, moved_ns = wall_clock.CLOCK, 0
    real_ns = clock._wall_ns
    monkeypatch.setattr(clock, "_wall_ns", lambda: real_ns() + moved_ns)

    def move(seconds, *, restart=False):
        nonlocal moved_ns
        moved_ns += round(seconds * 1e9)
        if restart:
            clock.__init__(clock._wall_ns)

    return move

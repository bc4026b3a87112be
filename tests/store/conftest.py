from contextlib import closing

import pytest

from banmen.store.database import Database
from banmen.store.postgres import Postgres
from banmen.store.sqlite import Sqlite


@pytest.fixture
def new_backend(request, tmp_path_factory):
    """Makes an empty place for a hall, of either kind."""
    made = []

    def make(kind):
        folder = tmp_path_factory.mktemp("store")
        if kind == "sqlite":
            made.append(Sqlite(folder / "banmen.sqlite3"))
        else:
            made.append(Postgres(request.getfixturevalue("postgres").new_database(), folder / "backups"))
        return made[-1]

    yield make
    for backend in made:
        backend.close()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def kind(request):
    return request.param


@pytest.fixture
def backend(new_backend, kind):
    return new_backend(kind)


@pytest.fixture
def database(backend):
    with closing(Database(backend)) as database:
        yield database

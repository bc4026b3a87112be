import pytest

from tests.server.visitor import Visitor


@pytest.fixture
def visit(server):
    """Makes a new visitor, to the shared hall or to the one given."""
    visitors = []

    def new_visitor(hall=server):
        visitors.append(Visitor(hall))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.http.close()


@pytest.fixture
def ann(visit):
    return visit()


@pytest.fixture
def bob(visit):
    return visit()

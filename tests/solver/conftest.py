import pytest

from app.solver import search


@pytest.fixture(scope="session")
def compiled():
    """Compiling takes CPU time, which must not come out of a search's limit."""
    search.warm_up()

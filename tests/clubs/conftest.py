import pytest

from tests.clubbing import new_club
from tests.support import Stagehand


@pytest.fixture
def friend(new_client, site):
    return lambda name: Stagehand(new_client(), site).register(name)


@pytest.fixture
def ada(friend):
    return friend("Ada")


@pytest.fixture
def ben(friend):
    return friend("Ben")


@pytest.fixture
def club(ada, ben):
    """Ada's, with Ben in it."""
    return new_club(ada, ben)

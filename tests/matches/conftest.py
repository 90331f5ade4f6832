import pytest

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

import pytest

from app.services import dealing
from app.store import dailies
from app.store.values import Daily


@pytest.fixture
def deal_two(site, monkeypatch):
    """Today's daily of Forty Thieves, and every ranked game, is deal 2."""
    monkeypatch.setattr(dealing, "secret_number", lambda: 2)
    with site.write() as connection:
        dailies.add(connection, Daily("forty-thieves", site.now().date(), 2, "d"))

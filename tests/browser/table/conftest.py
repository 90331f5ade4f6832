import pytest

from tests.browser.driver import BY_HAND, Driver
from tests.browser.layouts import path_of


@pytest.fixture
def sit(new_page, guest):
    """Opens one of `guest`'s games. Nothing is automatic unless `prefer` says so."""

    def open_game(game, *, prefer=None, player=guest, **options):
        table = Driver(new_page(player=player, **options))
        return table.prefer(**BY_HAND | (prefer or {})).open(path_of(game))

    return open_game

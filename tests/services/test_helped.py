"""Which positions of a game had help."""

import pytest

from app.engine.deals import numbered_deal
from app.engine.variants import FORTY_THIEVES
from app.services.reviews import work
from app.services.reviews.helped import helped_positions
from app.store import games

DEAL = numbered_deal(FORTY_THIEVES, 2)


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("d d d", set()),
        ("d help d d help 2-1+2-f d", {1, 3}),
        ("d 8-7 undo 2-1 d", set()),  # a free undo
        ("d 8-7 help undo 2-1 d", set()),  # the hint was about a position that is gone
        ("d 8-7 help undo redo d", {2}),
        ("d d d undo undo 8-7 d d d", {1, 2, 3}),  # until the third card is back
        ("d d restart d d d", {0, 1}),
        ("d copied d", {0, 1, 2}),
    ],
)
def test_help_is_placed_by_the_log(log, expected):
    assert helped_positions(DEAL, log) == expected


def test_where_only_the_first_help_was_logged_all_the_rest_is_left_out():
    assert helped_positions(DEAL, "d d help d d", unlogged=True) == {2, 3, 4}


@pytest.mark.usefixtures("solver")
def test_each_kind_of_help_is_logged_where_it_is_given(site, guest):
    game = guest.play(guest.deal(deal="2"), "d")
    path = f"/games/{game['id']}"
    answer = guest.post(f"{path}/chance", version=1).json()
    assert 0 < answer["chance"] < 1
    assert answer["game"]["assisted"]
    game = guest.play(game, "d", "d")
    for _ in range(3):
        guest.post(f"{path}/hint", version=3)
    game = guest.play(game, "d", "d")
    guest.client.post(f"{path}/moves", data={"follow": "d d", "version": 5})
    with site.read() as connection:
        stored, log = games.with_logs(connection, [game["id"]])[game["id"]]
    assert work.helped_in(site, stored) == {1, 3, 5}
    assert log.count("help") == 3

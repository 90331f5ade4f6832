"""A deal's results, and two of its games side by side: who may see what, and what is said."""

import re

import pytest

from app.store import matches
from tests.matching import deal_in, finish_deal, new_match
from tests.support import coachs_win, refused, text_of

pytestmark = pytest.mark.usefixtures("rigged", "no_waiting_for_par")
once = pytest.mark.only_on("sqlite")


@pytest.fixture
def no_waiting_for_par(site, monkeypatch):
    """The coach's win of the rigged deal is on record, so no solver need play it again."""
    add = matches.add

    def add_with_par(connection, match, deals):
        add(connection, match, deals)
        for deal in match.every_deal:
            matches.keep_par(connection, match.id, deal, 104, " ".join(coachs_win()))

    monkeypatch.setattr(matches, "add", add_with_par)


def at(match, rest="", deal=1):
    return f"/matches/{match['id']}/deals/{deal}{rest}"


def page(player, match, rest="", status=200, deal=1, **query):
    response = player.client.get(at(match, rest, deal), params=query)
    assert response.status_code == status, response.text
    return response


def compared(player, match, **query):
    response = player.get(at(match, "/compare"), **query)
    assert response.status_code == 200, response.text
    return response.json()


def names(player, match, **query):
    found = compared(player, match, **query)
    return found["left"]["name"], found["right"]["name"]


def test_results_are_placed_and_lead_to_each_ended_game(ada, ben, friend):
    match, cy, di = new_match(ada), friend("Cy & <b>"), friend("Di")
    finish_deal(ada, match, 3)
    assert "Nobody else has played this deal yet. Play deal 2 of 2" in text_of(page(ada, match))
    assert "Nobody else has finished" in refused(ada.get(at(match, "/compare")), 404)
    finish_deal(ben, match, 3)
    finish_deal(cy, match, 5)
    deal_in(di, match)

    found = page(ada, match)
    text = text_of(found)
    assert "You are number 2 of 4 on this deal, with 3 points." in text
    assert (
        "1 Cy & <b> 5 cards home 6 Compare 2 Ada (you) 3 cards home 3 Review "
        "2 Ben 3 cards home 3 Compare 4 Di 0 cards home Still playing 0 Par"
    ) in text
    assert f"Computer coach Won in {len(coachs_win())} moves" in text
    assert re.findall(r'compare\?with=([^"]*)', found.text) == ["Cy+%26+%3Cb%3E", "Ben"]
    assert "Cy & <b>" not in found.text + page(ada, match, "/compare").text
    assert "still playing" in refused(ada.get(at(match, "/compare"), **{"with": "Di"}), 403)

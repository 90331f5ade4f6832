"""Until a match closes, nothing gives away a card that nobody has turned up, or solves a deal."""

import re
from dataclasses import replace

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import Text, cast, update

from app.engine.deals import in_dealing_order, numbered_deal
from app.engine.position import opening
from app.engine.snapshot import pack_text
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from app.store import matches, schema
from tests.clubbing import new_club
from tests.matching import deal_in, new_match
from tests.reviews import finished_review
from tests.store.contents import replayed_games
from tests.support import refused

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.usefixtures("solver")]

# These tell of other deals.
ELSEWHERE = ("/play/", "/rules", "/puzzles", "/learn", "/static", "/openapi", "/keep-deal")


def every_reading(app, player, match, games):
    """What each route that can be read says of the match, and of each game in it."""
    ids = [match["id"], match["club"], *(game["id"] for game in games)]
    names = {"variant": "indian", "day": "2027-03-10", "name": "Ada", "number": "1", "deal": "1"}
    paths = {
        re.sub(r"\{(\w+)[^}]*\}", lambda name, id=id: names.get(name[1], id), route.path)
        for route in iter_route_contexts(app.routes)
        if "GET" in route.methods and not route.path.startswith(ELSEWHERE)
        for id in ids
    } - {"/", "/daily", "/api/v1/daily", "/api/v1/puzzles"}
    read = {}
    for path in sorted(paths):
        for query in ({}, {"move": 99, "with": "Ben", "search": "true"}):
            answer = player.client.get(path, params=query)
            assert answer.status_code < 500, path
            read[path, bool(query)] = re.sub(r'name="once" value="[^"]*"', "", answer.text)
    return read


def rearrange_unseen_cards(site, database_url):
    """In every game, and in the deals still to come. Par stays, as it is told once it is earned."""
    stored = [stored for stored, _ in replayed_games(database_url).values()]
    with site.write() as connection:
        for each in stored:
            deal = each.game.deal
            views = [other.game.view for other in stored if other.seat.deal == each.seat.deal]
            seen = {c.id for v in views for p in (v.waste, *v.columns, *v.foundations) for c in p}
            unseen = [card for card in deal.cards if card.id not in seen]
            assert len(unseen) > 60
            cards = (str(card if card.id in seen else unseen.pop()) for card in deal.cards)
            pack = pack_text(replace(deal, cards=in_dealing_order(cards)))
            its_row = update(schema.games).where(schema.games.c.id == each.id)
            connection.execute(its_row, {"pack": pack, "number": str(each.seat.deal)})
        drawn = schema.match_deals
        connection.execute(update(drawn).values(number=cast(drawn.c.deal, Text)))


def test_rearranging_the_unseen_cards_changes_no_byte(
    running_server, site, database_url, ada, ben, friend, clock
):
    cy = friend("Cy")
    match = new_match(ada, deals=3, variant="indian", club=new_club(ada, ben, cy)["id"])
    games = [
        ada.play(deal_in(ada, match), "d", "d", "resign"),
        ada.play(deal_in(ada, match), "d"),
        ben.play(deal_in(ben, match), "d", "d", "d", "resign"),
    ]
    finished_review(ada, games[0]), finished_review(ben, games[2])
    assert ada.get(f"/matches/{match['id']}").json()["par"][0] is not None

    def everything():
        return [every_reading(running_server[0], who, match, games) for who in (ada, cy)]

    before = everything()
    rearrange_unseen_cards(site, database_url)
    for was, now in zip(before, everything(), strict=True):
        assert len(was) > 200
        assert [path for path in was if was[path] != now[path]] == []

    clock.advance(days=1)
    assert ada.game(games[0])["deal"] == "1"


def test_nothing_solves_or_copies_a_deal_until_the_match_closes(site, ada, ben, guest, clock):
    match = new_match(ada, deals=2)
    game = deal_in(ada, match)
    path = f"/games/{game['id']}"
    for asked in ("verdict", "chance"):
        refused(ada.post(f"{path}/{asked}", version=0, confirm=True), 403)
    ada.play(game, "resign")
    refused(ada.post(f"{path}/challenge"), 403)
    assert ada.client.post(f"{path}/share").status_code == 403
    assert ada.client.post(f"{path}/again").status_code == 403

    with site.read() as connection:
        numbers = [each.number for each in matches.deals_of(connection, match["id"])]
    played, to_come = (numbered_deal(VARIANTS["forty-thieves"], number) for number in numbers)
    retry = ada.post(f"{path}/try-again", move=0).json()
    drawn = ada.play(retry, *"d" * 8)["waste"]
    assert drawn != [str(card) for card in opening(played).stock[:8]]

    cards = list(map(str, played.cards))
    cards[39], cards[60] = cards[60], cards[39]
    nearly = replace(played, cards=in_dealing_order(cards))
    copies = [(ada, nearly), (guest, played), (ben, to_come)]
    for who, deal in copies:
        typed = layout_text(replace(deal, number=None))
        assert "match" in refused(who.post("/games", variant="forty-thieves", layout=typed), 403)
    clock.advance(days=1)
    for who, deal in copies:
        who.deal(layout=layout_text(replace(deal, number=None)))

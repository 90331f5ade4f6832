"""A deal's results, and two of its games side by side: who may see what, and what is said."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import update

from app.engine.deals import in_dealing_order
from app.engine.snapshot import pack_text
from app.services import paging
from app.services.limits import Limit, Limiter
from app.services.matches import comparing
from app.services.names import name_key
from app.store import games, matches, schema
from tests.clubbing import leave, new_club
from tests.forms import Page
from tests.matching import deal_in, finish_deal, new_match
from tests.support import coachs_win, refused, text_of, winning_game

pytestmark = pytest.mark.usefixtures("rigged", "no_waiting_for_par")
once = pytest.mark.only_on("sqlite")


@pytest.fixture
def no_waiting_for_par(monkeypatch):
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
        "1 Cy & <b> 5 cards home 6 points Compare 2 Ada (you) 3 cards home 3 points Review "
        "2 Ben 3 cards home 3 points Compare 4 Di 0 cards home Still playing 0 points The coach"
    ) in text
    assert f"The coach Par Won in {len(coachs_win())} moves" in text
    assert re.findall(r'compare\?with=([^"]*)', found.text) == ["Cy+%26+%3Cb%3E", "Ben"]
    assert "Cy & <b>" not in found.text + page(ada, match, "/compare").text
    assert "still playing" in refused(ada.get(at(match, "/compare"), **{"with": "Di"}), 403)


@once
def test_a_long_list_is_paged_and_always_has_the_viewers_row(ada, ben, friend, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    match = new_match(ada)
    for player, home in ((ben, 3), (friend("Cy"), 2), (friend("Di"), 1), (ada, 0)):
        finish_deal(player, match, home)

    def listed(player, number):
        return re.findall(r'"row">.*?>(\d).*?<bdi>(\w+)', page(player, match, page=number).text)

    assert listed(ada, 1) == [("1", "Ben"), ("2", "Cy"), ("4", "Ada")]
    assert listed(ada, 2) == [("3", "Di"), ("4", "Ada")]
    assert listed(ben, 2) == [("3", "Di"), ("4", "Ada"), ("1", "Ben")]


@once
def test_par_fills_in_by_itself(site, ada, solver):
    match = new_match(ada, variant="indian")
    finish_deal(ada, match)
    with site.write() as connection:
        connection.execute(update(schema.match_deals).values(par_home=None, par_moves=None))
    answer = page(ada, match)
    assert "Still playing" in text_of(answer)
    while asks := re.search(r'hx-get="([^"]*/par/[^"]*)"', answer.text):
        answer = ada.client.get(asks[1])
    assert f"The coach Par {text_of(answer)} " in text_of(page(ada, match))
    assert re.search("Won in|cards? home", answer.text)


def test_it_opens_where_the_games_parted_and_shows_what_differed(ada, ben):
    match = new_match(ada)
    ada.play(deal_in(ada, match), "2-1", "2-f", "d", "d", "undo", "redo", "resign", confirm=True)
    ben.play(deal_in(ben, match), "2-1", "2-f", "d", "8-7", "d", "d", "resign")

    found = page(ada, match, "/compare", **{"with": "ben"})
    text = text_of(found)
    assert re.search(r"Card 1 of 3: \S+\. They part here\. You With help 1 card home", text)
    assert "Played nothing, and drew the next card. Ben 1 card home" in text
    assert "5♦ onto 6♦ from column 8 Move the 5 of diamonds from column 8 to column 7. Only" in text
    assert re.findall(r'data-card="(\w+)"[^>]* data-(played|lit)', found.text) == [
        ("5D", "played"),
        ("5D", "lit"),
    ]
    assert "With help from card 1 on." in text
    assert "This game ended at card 2." in text_of(page(ada, match, "/compare", card=999))
    assert "You With help" not in text_of(page(ada, match, "/compare", card=0))

    told = compared(ben, match, card=3)
    assert (told["parted"], told["met"], told["deal"]) == ([1], [], None)
    assert [turn["moves"] for turn in told["left"]["turns"]] == [["2-1", "2-f"], ["8-7"], [], []]
    assert [told[side]["position"]["stock"] for side in ("left", "right")] == [61, 62]
    assert [told[side]["helped_from"] for side in ("left", "right")] == [None, 1]


@once
def test_every_step_is_a_link(ada, ben):
    match = new_match(ada)
    ada.play(deal_in(ada, match), "d", "2-1", "2-f", "d", "resign")
    ben.play(deal_in(ben, match), "2-1", "d", "2-f", "d", "resign")
    answer, captions = page(ada, match, "/compare"), []
    for step in ("on", "move-on", "move-on", "move-on", "move-on", "move-back", "first", "last"):
        link = re.search(f'data-step="{step}" href="([^"]*)', answer.text)[1]
        answer = ada.client.get(at(match, "/compare") + link.replace("&amp;", "&"))
        captions.append(
            re.sub(r": \S+\.", ".", re.search("(?:Card|Before) .*? You", text_of(answer))[0])
        )
    assert [caption.removesuffix(" You") for caption in captions] == [
        "Card 1 of 2. Together again.",
        "Card 1 of 2. Before any move.",
        "Card 1 of 2. Move 1 of 2.",
        "Card 1 of 2. Move 2 of 2.",
        "Card 2 of 2. No move was made.",
        "Card 1 of 2. Move 2 of 2.",
        "Before the first draw. They part here.",
        "Card 2 of 2. The games are alike.",
    ]


@once
def test_a_side_that_is_not_named_gets_the_likeliest_game(ada, ben, friend, clock):
    match, cy, late = new_match(ada), friend("Cy"), friend("Late")
    for player, home in ((ada, 1), (ben, 2), (cy, 3)):
        finish_deal(player, match, home)
    assert names(ada, match) == names(ada, match, **{"with": "Ada"}) == ("Ada", "Cy")
    assert names(ada, match, **{"with": "Ben"}) == ("Ada", "Ben")
    assert names(ada, match, left="Ben") == ("Ben", "Ada")
    assert names(ada, match, left="Ben", **{"with": "Cy"}) == ("Ben", "Cy")
    clock.advance(days=1)
    assert names(ada, match, **{"with": "*"}) == ("Ada", None)
    assert names(ada, match, left="*") == (None, "Ada")
    assert names(late, match) == ("Cy", "Ben")
    assert names(late, match, **{"with": "Ada"}) == ("Cy", "Ada")
    assert names(late, match, **{"with": "*"}) == ("Cy", None)
    assert "You did not play this deal." in text_of(page(late, match))
    assert name_key(comparing.COACH) == ""


@once
def test_bad_choices_are_named(ada, ben):
    match = new_match(ada)
    finish_deal(ada, match), finish_deal(ben, match)
    for query, status, words in (
        ({"with": "Zed"}, 404, "Nobody called “Zed”"),
        ({"with": "\0"}, 404, "Nobody called"),
        ({"with": "x" * 1001}, 422, "too long"),
        ({"with": "Ben", "left": "BEN"}, 422, "two different games"),
        ({"card": -1}, 422, "card"),
    ):
        assert words in refused(ada.get(at(match, "/compare"), **query), status)
        assert words in text_of(page(ada, match, "/compare", status, **query))
    for deal in (0, 3, 10**30):
        assert "only 2 deals" in text_of(page(ada, match, status=404, deal=deal))


def test_the_close_opens_the_number_the_coach_and_practice(site, ada, ben, clock):
    match = new_match(ada)
    ada.play(deal_in(ada, match), "2-1", "d")
    clock.advance(days=1)

    assert f"Its number is {winning_game()[0]}." in text_of(page(ada, match))
    assert compared(ada, match)["right"]["result"] == 104
    assert "Time ran out here." in text_of(page(ada, match, "/compare", card=1))
    assert names(ben, match) == ("Ada", None)
    assert "Nobody played this deal. Watch the coach’s" in text_of(page(ben, match, deal=2))
    assert "Nobody played" in refused(ben.get(at(match, "/compare", deal=2)), 404)
    assert f"Move 5 of {len(coachs_win())}." in text_of(page(ben, match, "/coach", move=5))

    for player in (ada, ben):
        again = player.post(at(match, "/practice")).json()
        assert (again["deal"], again["mode"]) == (winning_game()[0], "practice")
        with site.read() as connection:
            assert games.by_id(connection, again["id"]).kind == "repeat"


def statuses(player, match):
    """For the results, the comparison, and then everything that waits for the close."""
    get, post, coach = player.client.get, player.client.post, {"with": "*"}
    two = {"left": "Ada", "with": "Ben"}
    early = [get(at(match)), get(at(match, "/compare"), params=two)]
    early.append(get(at(match, "/compare"), params=two, headers={"HX-Request": "true"}))
    early.append(player.get(at(match, "/compare"), **two))
    late = [get(at(match, "/compare"), params=coach), player.get(at(match, "/compare"), **coach)]
    late += [get(at(match, "/coach")), post(at(match, "/coach/play-on"), data={"move": 1})]
    late += [post(at(match, "/practice")), player.post(at(match, "/practice"))]
    return [
        {200 if each.status_code < 400 else each.status_code for each in answers}
        for answers in (early, late)
    ]


def test_who_may_see_what(ada, ben, friend, guest, client, clock):
    playing, idle, former, outsider = map(friend, ("Playing", "Idle", "Former", "Outsider"))
    club = new_club(ada, ben, playing, idle, former)
    match, by_link = new_match(ada, club=club["id"]), new_match(ada)
    for player in (ada, ben, former):
        finish_deal(player, match), finish_deal(player, by_link)
    deal_in(playing, match)
    leave(former, club)

    def check(early, members):
        for player in (ada, ben):
            assert statuses(player, match) == [{200}, {members}]
        for player in (playing, idle):
            assert statuses(player, match) == [{early}, {members}]
        for player in (former, outsider, guest):
            assert statuses(player, match) == [{404}, {404}]
        assert statuses(outsider, by_link) == [{early}, {members}]
        assert statuses(guest, by_link) == [{403}, {403}]
        assert client.get(at(match)).status_code == 404
        assert client.get(at(by_link, "/compare")).status_code == 403

    check(early=403, members=403)
    assert "once you have finished this deal" in text_of(page(ada, match, status=403, deal=2))
    clock.advance(days=1)
    check(early=200, members=200)


@once
def test_no_byte_depends_on_a_card_that_neither_game_turned_up(site, ada, ben, friend):
    match = new_match(ada, variant="indian")
    line = winning_game("indian")[1]
    with site.write() as connection:
        connection.execute(update(schema.match_deals).values(number=winning_game("indian")[0]))
    played = [
        ada.play(deal_in(ada, match), *line[:25], "resign"),
        ben.play(deal_in(ben, match), *"ddd", "undo", "resign", confirm=True),
    ]
    cy = friend("Cy")
    further = cy.play(deal_in(cy, match), *"d" * 40)

    def everything():
        answers = [page(ada, match), page(ada, match, "/coach", 403)]
        for card in range(line[:25].count("d") + 2):
            answers.append(ada.get(at(match, "/compare"), card=card))
            answers += [
                page(ada, match, "/compare", card=card, **move) for move in ({}, {"move": 1})
            ]
        return [re.sub(r'name="once" value="[^"]*"', "", answer.text) for answer in answers]

    before = everything()
    with site.write() as connection:
        stored = [games.by_id(connection, game["id"]).game for game in played]
        piles = [
            pile
            for game in stored
            for pile in (game.view.waste, *game.view.columns, *game.view.foundations)
        ]
        seen, deal = {card.id for pile in piles for card in pile}, stored[0].deal
        unseen = [card for card in deal.cards if card.id not in seen]
        assert len(unseen) > 50
        cards = in_dealing_order(
            str(card if card.id in seen else unseen.pop()) for card in deal.cards
        )
        other = {"pack": pack_text(replace(deal, cards=cards)), "number": "7"}
        connection.execute(update(schema.games).values(other))
        connection.execute(update(schema.match_deals).values(number="7"))
    assert cy.game(further)["waste"] != further["waste"]
    assert everything() == before
    assert not any(game["id"] in text for game in (played[1], further) for text in before)
    assert [form.action for form in Page(page(ada, match, "/compare")).forms] == ["/games"]


@once
def test_long_games_cost_more_to_read(site, clock, ada, ben, monkeypatch):
    short, long = new_match(ada), new_match(ada)
    for player in (ada, ben):
        finish_deal(player, short), finish_deal(player, long, home=30)
    monkeypatch.setattr(Limit.READS, "most", 6)

    def readings(match):
        site.limiter = Limiter(clock, enabled=True)
        answers = [ada.get(at(match, "/compare"), **{"with": "Ben"}) for _ in range(7)]
        return [answer.status_code for answer in answers].index(429)

    assert readings(long) < readings(short) == 6

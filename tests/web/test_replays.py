"""Replays, sharing, trying a deal, and bringing one's own."""

import html
import re

import pytest

from app.engine.deals import numbered_deal
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from tests.forms import Page
from tests.support import WINS, text_of

LAYOUT = layout_text(numbered_deal(VARIANTS["lucas"], 3))


def test_a_practice_game_is_private_until_its_owner_shares_it(guest, new_guest):
    game, other = guest.play(guest.deal(deal="2"), "2-1", "2-f"), new_guest().client
    replay, share = f"/replays/{game['id']}", f"/games/{game['id']}/share"
    assert guest.client.post(share).status_code == 422
    guest.play(game, "resign")
    assert other.post(share).status_code == 404
    for path in (replay, f"{replay}/record"):
        assert (guest.client.get(path).status_code, other.get(path).status_code) == (200, 404)
    assert other.post(f"/games/{game['id']}/again").status_code == 404

    guest.client.post(share)
    assert "Move 2 of 2. Send the ace of diamonds home" in text_of(other.get(f"{replay}?move=99"))
    download = other.get(f"{replay}/record")
    assert download.text == "Game: forty-thieves\nDeal: 2\nMoves: 2-1 2-f\n"
    assert download.headers["content-disposition"].startswith("attachment")

    guest.client.post(share, data={"shared": "false"})
    assert other.get(replay).status_code == 404


def test_an_ended_ranked_game_is_public_for_good(account, client):
    game = account.play(account.deal(mode="ranked"), "d", "resign")
    account.client.post(f"/games/{game['id']}/share", data={"shared": "false"})
    assert f"Ada · 0 home in 1 move · Ranked · Deal {game['deal']}" in text_of(
        client.get(f"/replays/{game['id']}")
    )


def test_trying_a_deal_is_practice_and_compares_the_two_outcomes(account, guest, rigged, clock):
    theirs = account.play(account.deal(mode="ranked"), "d", "resign")
    clock.advance(minutes=1)
    path = guest.client.post(f"/games/{theirs['id']}/again").headers["location"]
    mine = guest.play(guest.get(path).json(), "2-1", "2-f", "resign")
    assert (mine["mode"], mine["deal"]) == ("practice", theirs["deal"])
    assert "Ada Not won Replay 0 1 0:00 You Not won this game 1 2" in text_of(
        guest.client.get(f"{path}/result")
    )
    assert "You Not won Replay 1 2" in text_of(guest.client.get(f"/replays/{theirs['id']}"))
    assert guest.get("/me/stats").json()["played"] == 0


def test_a_pasted_layout_is_played(new_client):
    page = new_client(follow_redirects=True).post("/import", data={"text": LAYOUT.lower()})
    assert page.url.path.startswith("/games/")
    assert "Lucas" in text_of(page)


def test_an_uploaded_record_is_watched(new_client):
    file = ("won.txt", (WINS / "maria.txt").read_text().encode("utf-16"))
    page = new_client(follow_redirects=True).post(
        "/import", data={"action": "watch"}, files={"file": file}
    )
    assert page.url.path.startswith("/replays/")
    assert "Maria Won Imported game" in text_of(page)


def test_watching_a_record_leaves_the_open_game_in_its_place(guest):
    game = guest.play(guest.deal(), "d")
    guest.client.post("/import", data={"text": "Deal: 2\nMoves: 2-1", "action": "watch"})
    assert game["id"] in guest.client.get("/").text


def test_the_solvers_answer_to_a_layout_can_be_watched(new_client, solver):
    client = new_client(follow_redirects=True)
    page = client.post("/import", data={"text": LAYOUT, "action": "solve"})
    assert "It can be won." in page.text
    assert not client.cookies
    record = html.unescape(re.search(r'name="text" value="([^"]+)', page.text)[1])
    assert "104 home" in text_of(client.post("/import", data={"text": record, "action": "watch"}))


@pytest.mark.parametrize("how", ["pasted", "uploaded"])
def test_a_refused_text_is_kept_with_the_line_and_the_cause(client, how):
    text = "Deal: 2\nMoves: d </textarea>"
    options = (
        {"data": {"text": text}} if how == "pasted" else {"files": {"file": ("a", text.encode())}}
    )
    page = client.post("/import", **options)
    assert page.status_code == 422
    assert "Line 2: “</textarea>” is not a move" in text_of(page)
    assert html.escape(text) in page.text
    assert not client.cookies


def test_a_withdrawn_link_never_works_again(guest, new_guest):
    game, other = guest.play(guest.deal(), "d", "resign"), new_guest().client
    share, links = f"/games/{game['id']}/share", []
    for _ in range(3):
        guest.client.post(share, data={"shared": "false"}) if links else None
        page = guest.client.post(share, follow_redirects=True).text
        links.append(re.search(r'id="link"[^>]*>([^<]+)', page)[1])
    assert [other.get(link).status_code for link in links] == [404, 404, 200]
    assert links[-1] in guest.client.post(share, follow_redirects=True).text

    replay = other.get(links[-1])
    assert game["id"] not in replay.text
    assert other.get(f"{links[-1]}/record").status_code == 200
    tried = Page(replay).form("Try this deal").send(other).headers["location"]
    assert "A guest" in other.get(f"{tried}/result").text
    for shared in ("false", "true"):
        guest.client.post(share, data={"shared": shared})
    assert "A guest" not in other.get(f"{tried}/result").text


@pytest.mark.parametrize("moves", ["d d", "d d resign"])
def test_watching_a_resigned_game_leaves_no_open_one(guest, moves):
    form = {"text": f"Deal: 2\nMoves: {moves}", "action": "watch"}
    assert "Not won" in text_of(guest.client.post("/import", data=form, follow_redirects=True))
    assert [game["status"] for game in guest.get("/me/games").json()["games"]] == ["resigned"]
    assert "Play on" not in guest.client.get("/history").text


def test_a_text_and_a_file_together_are_refused_and_the_text_is_kept(client):
    page = client.post("/import", data={"text": "Deal: 2"}, files={"file": ("a", b"Deal: 3")})
    assert (page.status_code, "both a text and a file" in page.text) == (422, True)
    assert "Deal: 2</textarea>" in page.text


def test_a_file_over_the_limit_stays_on_the_form(client):
    page = client.post("/import", files={"file": ("a", b"d " * 200_000)})
    assert (page.status_code, "256 kB at most" in page.text) == (413, True)
    assert 'action="/import"' in page.text


def test_the_table_says_once_that_a_game_was_guessed(new_client):
    client, said = new_client(follow_redirects=True), "Your text was read as Lucas."
    page = client.post("/import", data={"text": LAYOUT})
    assert said in page.text
    assert said not in client.get(page.url).text
    assert said not in client.post("/import", data={"text": LAYOUT, "variant": "lucas"}).text


def test_its_owner_is_told_when_an_address_opens_for_nobody_else(guest):
    game = guest.play(guest.deal(), "d", "resign")
    told = []
    for shared in ("true", "false", "true"):
        guest.client.post(f"/games/{game['id']}/share", data={"shared": shared})
        told.append("Only you" in guest.client.get(f"/replays/{game['id']}").text)
    assert told == [False, True, True]

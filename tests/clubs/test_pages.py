"""A club's pages, used without scripts."""

import html

import pytest

from app.services import paging
from app.services.clubs import membership, overview
from app.services.limits import Limit, Limiter
from tests.clubbing import call, join, members_of, new_club
from tests.forms import Page, code_shown, form_at
from tests.matching import finish_deal, new_match
from tests.store.contents import rows_in
from tests.support import PASSWORD, text_of

SIGN_UP = "Create an account and join"
on_sqlite = pytest.mark.only_on("sqlite")


def link_of(club):
    return f"/clubs/join/{club['invitation']}"


def follow(client, answer):
    assert answer.status_code == 303, text_of(answer)
    return client.get(answer.headers["location"], follow_redirects=True)


def test_a_guest_signs_up_by_the_link_and_lands_in_the_club_with_their_games(
    ada, club, guest, client, site
):
    game, before = guest.play(guest.deal(), "d"), rows_in(site.database)
    assert f"Join {club['name']} Ada invites you" in text_of(client.get(link_of(club)))
    form = form_at(guest.client, link_of(club), SIGN_UP)
    assert rows_in(site.database) == before

    taken = form.send(guest.client, name="ben", password=PASSWORD)
    assert (taken.status_code, Page(taken).form(SIGN_UP).fields["name"]) == (422, "ben")
    answer = form.send(guest.client, name="Cy", password=PASSWORD)
    assert code_shown(guest.client, answer)
    assert members_of(ada, club) == ["Ada", "Ben", "Cy"]
    (onward,) = (
        link
        for link in Page(follow(guest.client, answer)).links
        if club["id"] in link and link.startswith("/clubs/")
    )
    assert "Welcome to the club, Cy" in text_of(guest.client.get(onward))
    assert guest.client.get(f"/games/{game['id']}").status_code == 200
    assert guest.client.get(link_of(club)).headers["location"] == f"/clubs/{club['id']}"


def test_someone_with_an_account_signs_in_and_is_a_member(ada, ben, guest):
    club, game = new_club(ada), guest.play(guest.deal(), "d")
    form = form_at(guest.client, f"{link_of(club)}/sign-in", "Sign in and join")
    wrong = form.send(guest.client, name="Ben", password="not this one")
    assert (wrong.status_code, members_of(ada, club)) == (401, ["Ada"])
    page = follow(guest.client, form.send(guest.client, name="Ben", password=PASSWORD))
    assert "Welcome to the club, Ben" in text_of(page)
    assert ben.game(game)["version"] == 1


def test_someone_signed_in_joins_by_a_button_or_by_a_form_from_before(ada, ben, new_player):
    club, cy = new_club(ada), new_player()
    form = form_at(ben.client, link_of(club), "Join the club")
    assert members_of(ada, club) == ["Ada"]
    follow(ben.client, form.send(ben.client))
    other_tab = form_at(cy.client, link_of(club), SIGN_UP)
    follow(cy.register("Cy").client, other_tab.send(cy.client, name="Cyril", password=PASSWORD))
    assert members_of(ada, club) == ["Ada", "Ben", "Cy"]


@on_sqlite
def test_no_account_is_made_for_a_full_club_or_a_withdrawn_link(
    ada, club, client, site, monkeypatch
):
    form = form_at(client, link_of(club), SIGN_UP)
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    assert "This club is full" in text_of(form.send(client, name="Cy", password=PASSWORD))
    ada.post(f"/clubs/{club['id']}/invitation")
    late = form.send(client, name="Cy", password=PASSWORD)
    assert (late.status_code, club["name"] in late.text) == (404, False)
    assert "Ask whoever sent it for a new link" in text_of(late)
    assert len(rows_in(site.database)["players"]) == 2


@on_sqlite
def test_only_wrong_invitations_are_counted_and_past_the_limit_none_is_tried(
    club, client, site, clock, monkeypatch
):
    site.limiter = Limiter(clock, enabled=True)
    monkeypatch.setattr(Limit.INVITATIONS, "most", 2)
    right, wrong = link_of(club), "/clubs/join/" + "0" * 32
    tries = [client.get(path).status_code for path in (right, right, wrong, right, wrong, right)]
    assert tries == [200, 200, 404, 200, 404, 429]


@on_sqlite
def test_the_next_step_comes_first(ada, ben, rigged):
    made = form_at(ada.client, "/clubs", "Start the club").send(ada.client, name="Ours")
    (club,) = ada.get("/clubs").json()["clubs"]
    path = made.headers["location"]

    def first_words():
        return text_of(ada.client.get(path)).partition(" Manage ")[2]

    assert first_words().startswith("Invite your friends")
    assert link_of(club) in first_words()
    join(ben, club)
    assert first_words().startswith("Time for a match?")
    form_at(ada.client, path, "Start a match").send(ada.client)
    assert first_words().startswith("You have a match to play")
    table = form_at(ada.client, path, "Play deal 1 of 3").send(ada.client).headers["location"]
    assert (
        form_at(ada.client, path, "Go on with deal 1").send(ada.client).headers["location"] == table
    )
    (match,) = ada.get(f"/clubs/{club['id']}/matches").json()["open"]
    for _ in range(3):
        finish_deal(ada, match)
    assert first_words().startswith("You have played all your deals")
    assert "Ours · 3 days left Deal 1 to play" in text_of(ben.client.get("/clubs"))


def test_removing_offers_to_replace_the_link(ada, ben, club):
    asking = f"/clubs/{club['id']}/remove?member=Ben"
    form = form_at(ada.client, asking, "Remove them")
    del form.fields["replace"]
    assert "still lets them back in" in text_of(follow(ada.client, form.send(ada.client)))
    join(ben, club)
    form, other_tab = (form_at(ada.client, asking, "Remove them") for _ in range(2))
    assert club["invitation"] not in follow(ada.client, form.send(ada.client)).text
    renewed = ada.get(f"/clubs/{club['id']}").json()
    assert "no member called “Ben”" in text_of(other_tab.send(ada.client))
    assert ada.get(f"/clubs/{club['id']}").json() == renewed


def test_a_second_tab_cannot_withdraw_a_link_that_it_has_not_seen(ada, club):
    asking = f"/clubs/{club['id']}/invitation"
    first, second = (form_at(ada.client, asking, "Replace the invitation") for _ in range(2))
    first.send(ada.client)
    renewed = ada.get(f"/clubs/{club['id']}").json()
    late = second.send(ada.client)
    assert (late.status_code, renewed["invitation"] in late.text) == (422, True)


@on_sqlite
def test_leaving_says_what_will_become_of_the_club(ada, ben, club):
    asking = f"/clubs/{club['id']}/leave"
    assert "Ben has been a member longest" in text_of(ada.client.get(asking))
    assert "member longest" not in text_of(ben.client.get(asking))
    left = follow(ada.client, form_at(ada.client, asking, "Leave the club").send(ada.client))
    assert "You have left the club." in text_of(left)
    assert "the club will close" in text_of(ben.client.get(asking))


@on_sqlite
def test_names_stay_text_on_every_page(friend, client):
    name, odd = """<i>"A" & 'B'</i> %(x)s {{7}}""", '<i>"/?#&'
    owner, member = friend("<i>Ada"), friend(odd)
    club = new_club(owner, member, name=name)
    call(owner, "PUT", f"/clubs/{club['id']}/weekly", variant="lucas", deals=1)
    home = f"/clubs/{club['id']}"
    paths = ["/clubs", home, f"/daily?club={club['id']}", f"/leaderboard?club={club['id']}"]
    paths += [
        f"{home}/{end}" for end in ("matches", "season", "members", "manage", "leave", "close")
    ]
    for page in [client.get(link_of(club)), *map(owner.client.get, paths)]:
        assert "<i>" not in page.text, page.url
        assert f"<bdi>{name}</bdi>" in html.unescape(page.text), page.url
    for end, label in (("hand-over", "Hand it over"), ("remove", "Remove them")):
        page = owner.client.get(f"{home}/{end}", params={"member": odd})
        assert ("<i>" in page.text, Page(page).form(label).fields["member"]) == (False, odd)


@on_sqlite
def test_long_lists_come_a_page_at_a_time(ada, club, clock, monkeypatch):
    for _ in range(overview.MATCHES_A_PAGE + 1):
        new_match(ada, deals=1, hours=1, club=club["id"])
    clock.advance(hours=1)
    monkeypatch.setattr(paging, "PAGE_SIZE", 1)
    for part, rows_link_to in (("matches", "/matches/"), ("members", "/players/")):
        path = f"/clubs/{club['id']}/{part}"
        first, second = (Page(ada.client.get(path, params={"page": n})).links for n in (1, 2))
        assert f"{path}?page=2" in first
        (last,) = (link for link in second if link.startswith(rows_link_to))
        assert last not in first

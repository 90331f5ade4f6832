"""What a host can set and do: the site's name, invitations, and looking after accounts."""

import pytest
from pydantic import ValidationError

from app.services import accounts
from app.settings import Settings
from app.store import players
from app.web.factory import create_app
from tests.clubbing import close, members_of, new_club
from tests.forms import Page, form_at
from tests.store.commands import run
from tests.store.contents import every_row
from tests.support import PASSWORD, Api, refused, text_of

on_sqlite = pytest.mark.only_on("sqlite")


def change(site, **settings):
    site.settings = site.settings.model_copy(update=settings)


def hosts_link(database_url, *flags):
    return run("invitation", *flags, database_url=database_url).stdout.split()[-1]


@on_sqlite
def test_the_sites_name_is_text_wherever_the_site_is_meant(site, account):
    change(site, site_name="<b>Nan's & Co")
    client = account.client
    for path in ("/", "/rules", "/nowhere"):
        page = client.get(path).text
        assert "<b>Nan" not in page
        assert "&lt;b&gt;Nan&#39;s &amp; Co</title>" in page
        assert "&lt;b&gt;Nan&#39;s &amp; Co</span>" in page
    assert "Forty Thieves is a game of patience" in text_of(client.get("/rules"))
    manifest = client.get("/manifest/en.webmanifest").json()
    assert manifest["name"] == create_app(site).title == "<b>Nan's & Co"


@pytest.mark.parametrize("name", ["x" * 41, "Cards\x1b[2J"])
def test_a_sites_name_has_limits(name):
    with pytest.raises(ValidationError):
        Settings(site_name=name)


class TestByInvitationOnly:
    @pytest.fixture(autouse=True)
    def _closed(self, site, account):
        change(site, invitation_only=True)

    @pytest.fixture
    def join(self, new_client):
        names = iter(["Bea", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo"])
        return lambda invitation: Api(new_client()).post(
            "/accounts", name=next(names), password=PASSWORD, invitation=invitation
        )

    def test_each_kind_works_until_it_lapses(self, account, join, clock, database_url):
        club, first = new_club(account), hosts_link(database_url)
        plan = {"variant": "lucas", "deals": 1, "hours": 1}
        match = account.post("/matches", **plan).json()["id"]
        clubs_match = account.post("/matches", **plan, club=club["id"]).json()["id"]
        assert hosts_link(database_url) == first
        links = (club["invitation"], f"https://cards.example.org/matches/{match}", first)
        assert [join(link).status_code for link in links] == [201] * 3
        assert join(clubs_match).json()["code"] == "needs-invitation"

        close(account, club)
        clock.advance(hours=1)
        second = hosts_link(database_url, "--replace")
        assert [join(link).status_code for link in links] == [403] * 3
        assert join(second).status_code == 201

    def test_nothing_else_does(self, join, database_url):
        before = every_row(database_url)
        for wrong in (None, "", " ", "0" * 32, "/invitation/", "é\x00"):
            refused(join(wrong), 403)
        refused(join("x" * 1001), 422)
        assert every_row(database_url) == before

    @on_sqlite
    def test_it_survives_slips_and_a_detour(self, new_client, database_url):
        client, link = new_client(), hosts_link(database_url)
        assert f"/sign-in?next={link.replace('/', '%2F')}" in client.get(link).text
        sign_in = form_at(client, f"/sign-in?next={link}", "Sign in")
        page = sign_in.send(client, name="Bea", password=PASSWORD)
        back = f"/register?next={link.replace('/', '%2F')}"
        assert back in page.text
        page = client.get(back)
        for name, password, status in (("Ada", PASSWORD, 422), ("Bea", "short", 422)):
            page = Page(page).form("Create account").send(client, name=name, password=password)
            assert page.status_code == status
        made = Page(page).form("Create account").send(client, name="Bea", password=PASSWORD)
        assert made.headers["location"].startswith("/account/code")
        assert client.get(link).headers["location"] == "/"

    @on_sqlite
    def test_a_clubs_link_signs_up_and_joins(self, account, new_client):
        club, client = new_club(account), new_client()
        form = {"name": "Bea", "password": PASSWORD}
        client.post(f"/clubs/join/{club['invitation']}/register", data=form)
        assert members_of(account, club) == ["Ada", "Bea"]

    @on_sqlite
    def test_a_stranger_plays_and_is_offered_no_dead_end(self, guest, new_client):
        guest.play(guest.deal(), "d")
        client = guest.client
        client.cookies.set("session", guest.token)
        for path in ("/sign-in", "/account", "/stats", "/leaderboard", "/clubs", "/new"):
            assert 'href="/register' not in client.get(path).text, path
        ranked = client.post("/games", data={"variant": "lucas", "mode": "ranked"})
        posted = client.post("/register", data={"name": "Bea", "password": PASSWORD})
        wrong = client.get("/invitation/wrong")
        for page in (client.get("/register"), ranked, posted, wrong):
            assert "by invitation" in text_of(page)
            assert 'action="/register"' not in page.text
        assert (posted.status_code, "does not work" in text_of(wrong)) == (403, True)
        Api(new_client()).sign_in("Ada")


def test_a_player_changes_their_name(account, new_account, new_client, database_url):
    def rename(name, password=PASSWORD):
        return account.post("/me/name", name=name, password=password)

    new_account("Bea")
    club = new_club(account)
    for taken in ("BEA", "B\N{CYRILLIC SMALL LETTER IE}a"):
        assert rename(taken).json()["code"] == "name-taken"
    refused(rename("\u200b"), 422)
    refused(rename("Cal", "not the password"), 422)
    assert rename(" ADA ").json() == {"name": "ADA"}
    assert rename("Old Name").status_code == 200

    browser = new_client()
    browser.cookies.set("session", account.token)
    done = form_at(browser, "/account", "Change name").send(browser, name="Cal", password=PASSWORD)
    assert "Your name is now Cal" in text_of(browser.get(done.headers["location"]))
    assert members_of(account, club) == ["Cal"]
    assert [browser.get(f"/players/{name}").status_code for name in ("Old Name", "Cal")] == [
        404,
        200,
    ]
    assert "old name" not in repr(every_row(database_url)).casefold()
    Api(new_client()).sign_in("Cal")
    new_account("Old Name")


def test_a_host_lists_and_renames(site, account, new_account, guest, database_url, monkeypatch):
    def listed(*flags):
        return run("list-accounts", *flags, database_url=database_url).stdout.splitlines()[1:]

    monkeypatch.setattr(accounts, "_LISTED_AT_ONCE", 2)
    account.play(account.deal(), "d")
    new_account("Bea")
    with site.write() as connection:  # as if by another program: no rule allows this name
        odd = players.add_guest(connection, site.now())
        players.set_name(connection, odd.id, "z\x1b[2J\u202e", "z", "z")
    today = f"{site.now():%Y-%m-%d}"
    assert [line.split() for line in listed()] == [
        [today, today, "1", "Ada"],
        [today, "never", "0", "Bea"],
        [today, "never", "0", r"z\x1b[2J\u202e"],
    ]
    assert (len(listed("--find", "BE")), listed("--find", "%")) == (1, [])

    assert "is taken" in run("rename-account", "Ada", "bea", database_url=database_url).stderr
    assert run("rename-account", "ada", "Cal", database_url=database_url).exit_code == 0
    assert listed()[1].endswith("Cal")
    assert account.get("/me/stats").status_code == 200

"""Plays a little of everything, and keeps the database: python -m tests.store.make_site

Run it once for each released format. What it wrote for an earlier format must never change.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from app.domain import days
from app.domain.lessons import LESSONS
from app.engine.deals import numbered_deal
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from app.services import callers, daily_deals, dealing
from app.services.preferences import Preferences
from app.services.site import Site
from app.settings import Settings
from app.store.migrate import migrate
from app.web.factory import create_app
from tests.clubbing import call, new_club
from tests.matching import deal_in, finish_deal, new_match
from tests.reviews import finished_review, with_a_moment
from tests.serving import serving
from tests.support import Api, Clock, winning_game

SITES = Path(__file__).parents[1] / "fixtures" / "sites"


def answers(player):
    """What the API says to a player, by path."""
    paths = ["/me/export", "/me/stats", "/leaderboard", "/leaderboard?period=30d", "/daily"]
    paths += ["/me/exercises", "/clubs"]
    paths += [f"/matches/{match['id']}" for match in player.get("/me/export").json()["matches"]]
    paths += [f"/games/{game['id']}" for game in player.get("/me/export").json()["games"]]
    return {path: player.client.get(f"/api/v1{path}").json() for path in paths}


def play_practice(site, ada, guest):
    for variant in VARIANTS:
        site.now.advance(hours=1)
        number, moves = winning_game(variant)
        ada.play(ada.deal(variant, deal=number), *moves[: None if variant == "lucas" else 60])
    ada.play(ada.deal("indian", deal=str(10**20 - 1)), "d", "d", "d", "undo", "undo", "redo")
    ada.play(ada.deal(deal="49"), "6-f", "AD-6", "d", "restart", "6-f", "AD-6")
    ada.play(ada.deal(rules="decks=1 redeals=unlimited waste=any"), *"d" * 12, "r", "d")
    ada.play(ada.deal("maria", layout=layout_text(numbered_deal(VARIANTS["maria"], 7))), "d")
    ada.deal(layout="Deal: 617\nMoves: d d")
    asked = ada.play(ada.deal("lucas", winnable="fair"), "d")
    ada.post(f"/games/{asked['id']}/verdict", version=1).raise_for_status()

    shared = guest.play(guest.deal(deal="617"), "d", "resign")
    assert guest.client.post(f"/games/{shared['id']}/share").status_code == 303
    assert ada.client.post(f"/games/{shared['id']}/again").status_code == 303
    finished_review(guest, shared)
    guest.play(guest.post(f"/games/{shared['id']}/try-again", move=1).json(), "d")
    guest.deal("streets")
    callers.save_preferences(
        site,
        callers.Caller(ada.token),
        Preferences(theme="dark", sound=True, large_print=True, face="plain", felt="blue"),
    )


def get_better(site, ada, zoe):
    lesson = LESSONS["going-home"]
    zoe.play(zoe.post(f"/exercises/lesson/{lesson.key}").json(), *lesson.solution.split())
    puzzle = zoe.post(f"/exercises/puzzle/{zoe.get('/puzzles').json()['next']['key']}").json()
    zoe.post(f"/games/{puzzle['id']}/show", version=0).raise_for_status()

    reviewed = with_a_moment(site, zoe)
    finished_review(zoe, reviewed)
    (again,) = zoe.get("/puzzles").json()["try_again"]
    zoe.post(f"/exercises/retry/{again['key']}").raise_for_status()
    link = zoe.post(f"/games/{reviewed['id']}/challenge").json()["link"]
    ada.play(ada.post(f"/challenges/{link}").json(), "d")

    zoe.post("/me/fresh-start").raise_for_status()
    site.now.advance(minutes=1)
    for _ in range(40):  # enough for a checkpoint
        easy = zoe.deal(winnable="easy")
        zoe.post(f"/games/{easy['id']}/batches", id="a", version=0, moves=["d", "resign"])
        site.now.advance(minutes=1)


def play_for_the_boards(site, ada, zoe, guest, new_player):
    number, moves = winning_game()
    with patch.object(dealing.secrets, "randbelow", return_value=int(number) - 1):
        ada.play(ada.deal(mode="ranked"), *moves)
    site.now.advance(days=31)
    for player in (ada, zoe, zoe):
        player.play(player.deal(mode="ranked", confirm=True), "d")
    ada.play(ada.deal("limited", mode="ranked"), "d", "undo", confirm=True)
    zoe.play(zoe.deal(mode="daily"), "d")

    site.now.advance(days=1)
    daily = daily_deals.of_day(site, VARIANTS["forty-thieves"], days.today(site.now()))
    ada.play(ada.deal(mode="daily"), *daily.solution.split())
    for player in (zoe, guest, elsewhere := new_player().as_guest()):
        player.play(player.deal(mode="daily"), "d", "d")
    elsewhere.sign_in("Ada")


def play_with_friends(site, ada, zoe):
    club = new_club(ada, zoe, name="=Les Quarante & Co")
    call(ada, "PUT", f"/clubs/{club['id']}/weekly", variant="lucas", deals=2).raise_for_status()
    closed = new_match(zoe, deals=1, club=club["id"])
    for player, draws in ((ada, 2), (zoe, 3)):
        player.play(deal_in(player, closed), *"d" * draws, "resign")
    zoe.post(f"/matches/{closed['id']}/again").raise_for_status()
    by_link = new_match(ada, variant="indian")
    finish_deal(zoe, by_link)
    for player in (ada, zoe):
        player.play(deal_in(player, by_link), "d")


def main():
    with TemporaryDirectory() as folder:
        site = Site(Settings(database_url=f"sqlite:///{folder}/site"), Clock())
        migrate(site.database)
        with closing(site), closing(sqlite3.connect(site.database.file)) as connection:
            (revision,) = connection.execute("SELECT * FROM alembic_version").fetchone()
            if (dump := SITES / f"{revision}.sql").exists():
                sys.exit(f"{dump} already exists.")
            assert site.solver.warm_up(seconds=400)
            with serving(create_app(site)) as address:

                def new_player():
                    return Api(httpx.Client(base_url=address, timeout=120))

                ada, zoe = new_player().register("Ada"), new_player().register("Zoë 王")
                guest = new_player().as_guest()
                play_practice(site, ada, guest)
                get_better(site, ada, zoe)
                play_for_the_boards(site, ada, zoe, guest, new_player)
                play_with_friends(site, ada, zoe)
                seen = {player.token: answers(player) for player in (ada, zoe, guest)}
            SITES.mkdir(exist_ok=True)
            dump.write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
            expected = {"now": site.now().isoformat(), "answers": seen}
            dump.with_suffix(".json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()

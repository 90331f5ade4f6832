"""Working a review out, with the real coach. The games are short, so that it is soon done."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from app.engine.deals import in_dealing_order, numbered_deal
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from app.services.callers import Caller
from app.services.limits import Limit
from app.services.reviews import asking, work
from app.services.reviews.work import Reviewing, Stage
from app.services.site import Site
from app.solver import jobs
from app.solver.review.report import Review
from app.store import games, reviews
from tests.reviews import finished_review
from tests.store.contents import every_row
from tests.test_cli import run

pytestmark = pytest.mark.usefixtures("solver")

RECORD = "Game: forty-thieves\nDeal: 2\nRules: decks=1\nMoves: d d d"


@pytest.fixture
def ended(guest):
    return guest.play(guest.deal(layout=RECORD), "resign")


@pytest.fixture
def stored(site, ended):
    with site.read() as connection:
        return games.by_id(connection, ended["id"])


@pytest.fixture
def steps_taken(solver, monkeypatch):
    """The state from which each step of any review set out."""
    taken, run_job = [], solver.run

    def noting(job, *args):
        if job is jobs.review_step:
            taken.append(args[-1])
        return run_job(job, *args)

    monkeypatch.setattr(solver, "run", noting)
    return taken


@pytest.mark.only_on("sqlite")
def test_the_api_and_the_command_give_one_review(guest, ended, tmp_path):
    answer = finished_review(guest, ended)
    assert [answer["chances"][end]["move"] for end in (0, -1)] == [0, 3]
    assert answer["rough"]
    (file := tmp_path / "record.txt").write_text(RECORD)
    assert json.loads(run("review", file, "--json").stdout) == answer


def test_after_a_restart_two_servers_carry_on_and_take_no_step_twice(
    site, settings, guest, stored, steps_taken
):
    Reviewing(site, stored, Review(), Stage.COMPLETE).step()
    assert not work.recall(site, work.subject_of(stored)).complete

    def poll(_):
        with closing((server := Site(settings, site.now, site.solver)).database):
            while True:
                found = asking.review(server, Caller(guest.token), stored.id).story.review
                if found.complete:
                    server.background.close()
                    return found

    with ThreadPoolExecutor(2) as servers:
        first, second = servers.map(poll, range(2))
    assert first == second
    assert len(steps_taken) == len(set(map(repr, steps_taken))) > 1


def test_the_claim_of_a_server_that_died_lapses(site, clock, stored):
    subject, task = work.subject_of(stored), Reviewing(site, stored, Review(), Stage.GRAPHED)
    row = work.ReviewRow(subject.key, 0, work.storing.written(Review()))
    with site.write() as connection:
        assert reviews.claim(connection, row, clock(), clock() + timedelta(seconds=5))
    assert not task.step()
    clock.advance(seconds=5)
    assert task.step()
    with site.write() as connection:  # it was only slow, and its late answer changes nothing
        reviews.release(connection, row, row.state)
    assert work.recall(site, subject).chances


@pytest.mark.only_on("sqlite")
def test_the_end_screen_works_only_until_the_accuracy_is_known(guest, ended, steps_taken):
    while "hx-get" in guest.client.get(f"/games/{ended['id']}/accuracy").text:
        pass
    assert steps_taken
    assert not any(review.judged for review in steps_taken)


@pytest.mark.only_on("sqlite")
def test_waiting_for_the_solver_is_calm_and_meets_no_limit(site, guest, ended, monkeypatch):
    path = f"/games/{ended['id']}/review"
    monkeypatch.setattr(site.limiter, "_enabled", True)
    monkeypatch.setattr(Limit.REVIEWS, "most", 1)
    with monkeypatch.context() as cold:
        cold.setattr(site.solver, "warm_up", lambda: False)
        cold.setattr(asking, "_WAIT_SECONDS", 0.01)
        while not guest.get(path).json()["delay"]:
            pass
        for _ in range(3):
            assert "The coach is getting ready" in guest.client.get(path).text
    assert finished_review(guest, ended)["delay"] is None


@pytest.mark.only_on("sqlite")
def test_rearranging_the_unseen_cards_changes_no_byte(guest, database_url):
    rules = replace(VARIANTS["indian"].rules, decks=1)
    deal = numbered_deal(VARIANTS["indian"], 5, rules)
    unseen, answers = [*range(10), *range(32, 52)], set()
    for seed in range(2):
        cards = list(deal.cards)
        for place, other in zip(unseen, random.Random(seed).sample(unseen, 30), strict=True):
            cards[place] = deal.cards[other]
        layout = layout_text(replace(deal, cards=in_dealing_order(cards)))
        game = guest.play(guest.deal("indian", rules="decks=1", layout=layout), "d", "d", "resign")
        path = f"/games/{game['id']}/review"
        texts = [json.dumps(finished_review(guest, game)), guest.client.get(path).text]
        for move in range(4):
            for headers in ({}, {"HX-Request": "true"}):
                texts.append(guest.client.get(path, params={"move": move}, headers=headers).text)
        answers.add(re.sub(rf'{game["id"]}|name="once" value=".*?"', "", "".join(texts)))
    assert len(answers) == 1
    assert len(every_row(database_url)["reviews"]) == 1

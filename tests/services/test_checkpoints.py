"""Figures that start from a checkpoint are those of a count from the first game."""

import random

import pytest
from sqlalchemy import delete, func, select

from app.services import dealing, play, statistics
from app.services.callers import Caller, find_player
from app.services.progress import counting
from app.services.reviews import work
from app.store import games, schema, summaries
from tests.support import winning_game


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    for name, count in (("_LEFT_OUT", 1), ("_WORTH_KEEPING", 1), ("_AT_ONCE", 3)):
        monkeypatch.setattr(counting, name, count)


def id_of(site, player):
    with site.read() as connection:
        return find_player(connection, Caller(player.token)).id


def counted_from_nothing(site, player_id):
    with site.read() as connection:
        every = summaries.counted_after(connection, player_id, 0, None)
        return counting._counted(connection, player_id, counting.Book(), every, site.now())


def test_they_follow_whatever_happens_to_an_old_game(
    site, clock, account, new_guest, rigged, solver
):
    chance, caller, player_id = random.Random(5), Caller(account.token), id_of(site, account)
    ids, line = [], winning_game()[1]

    def deal():
        wanted = dealing.DealRequest("forty-thieves", deal=str(chance.randrange(3, 9)))
        ids.append(dealing.deal(site, caller, wanted).game.id)

    def in_an_old_game(action):
        game = play.look(site, caller, chance.choice(ids))
        if game.status == "playing":
            action(game)

    def move(move):
        in_an_old_game(
            lambda game: play.move(site, caller, game.id, play.MoveRequest(move, game.version))
        )

    def hint():
        in_an_old_game(lambda game: account.post(f"/games/{game.id}/hint", version=game.version))

    def judge():
        with site.read() as connection:
            stored = games.by_id(connection, chance.choice(ids))
        work.keep_accuracy(site, stored, chance.randrange(100))

    def daily():
        clock.advance(days=1)
        account.play(account.deal(mode="daily"), *line[:5])

    guest = new_guest()
    guest.play(guest.deal(deal="3"), "d")
    deal()
    steps = [deal, lambda: move("d")] * 20 + [lambda: move("resign"), hint, judge, daily] * 4
    steps += [
        lambda fresh=fresh: statistics.start_afresh(site, caller, afresh=fresh) for fresh in (1, 0)
    ]
    chance.shuffle(steps)
    for step in [*steps, hint, hint, judge, daily, lambda: guest.sign_in("Ada")]:
        step()
        assert counting.book_of(site, player_id) == counted_from_nothing(site, player_id)
    with site.read() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.checkpoints)) == 3


def test_a_page_reads_only_the_latest_games_and_any_checkpoint_may_go(site, guest, monkeypatch):
    for number in range(3, 33):
        guest.play(guest.deal(deal=str(number)), "d")
    before, read = guest.get("/me/stats").json(), []
    assert [stretch["last"] for stretch in before["over_time"]] == list(range(2, 31, 2))

    summary = summaries._summary
    monkeypatch.setattr(summaries, "_summary", lambda row: read.append(row) or summary(row))
    assert guest.get("/me/stats").json() == before
    assert len(read) == 1

    with site.write() as connection:
        connection.execute(delete(schema.checkpoints))
    assert guest.get("/me/stats").json() == before

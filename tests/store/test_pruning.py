from datetime import UTC, datetime, timedelta

import pytest

from app.services import upkeep
from app.store import findings, pruning
from app.store.values import Analysis
from tests.store.commands import run
from tests.store.contents import every_row


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(pruning, "_BATCH", 2)
    monkeypatch.setattr(upkeep, "_PAUSE_SECONDS", 0)


def note_finding(site, key):
    with site.write() as connection:
        findings.keep_analysis(connection, Analysis(key, "any", "unknown", "", 1), site.now())


def test_only_guests_who_never_came_back_are_pruned(site, clock, new_guest, account, database_url):
    clock.now = datetime.now(UTC) - timedelta(days=100)
    *gone, returning, sharing = guests = [new_guest() for _ in range(7)]
    games = {player: player.play(player.deal(), "d") for player in (*guests[1:], account)}
    sharing.play(games[sharing], "resign")
    sharing.client.post(f"/games/{games[sharing]['id']}/share", data={"shared": "true"})
    for key in "abc":
        note_finding(site, key)
    clock.advance(days=95)
    returning.play(games[returning], "d")
    newcomer = new_guest()
    note_finding(site, "recent")
    before = every_row(database_url)

    dry = run("prune", "--days", 90, "--dry-run", database_url=database_url)
    assert dry.output == "Would delete 5 guests and 3 solver findings.\n"
    assert every_row(database_url) == before
    assert run("prune", database_url=database_url).output.startswith("Deleted 0 guests and 3 ")
    assert run("prune", "--days", 90, database_url=database_url).output.startswith("Deleted 5 ")

    assert {player.get("/me/stats").status_code for player in gone} == {401}
    for player in (returning, sharing, newcomer, account):
        assert player.get("/me/stats").status_code == 200
    left = every_row(database_url)
    assert [len(left[table]) for table in ("players", "games", "analyses")] == [4, 3, 1]


def test_a_guest_who_comes_back_during_the_pruning_is_spared(site, clock, guest):
    game = guest.deal()
    clock.advance(days=100)
    since = clock.now - timedelta(days=90)
    with site.read() as connection:
        (listed,) = pruning.absent_guests(connection, since, 0)
    game = guest.play(game, "d")
    with site.write() as connection:
        assert pruning.remove_guests(connection, [listed], since) == 0
    assert guest.game(game) == game

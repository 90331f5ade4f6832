"""Exports are streamed, so a long history costs no more memory than a short one."""

import csv
import gc
import io
import json
import tracemalloc

import pytest

from app.services import export, practice
from app.services.callers import Caller
from app.services.dealing import DealRequest, deal


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(export, "_BATCH", 5)


def add_games(site, player, count):
    for _ in range(count):
        deal(site, Caller(player.token), DealRequest("lucas", practice.TERMS.mode, deal="7"))


@pytest.mark.parametrize("count", [0, 5, 12])
def test_every_game_is_there_once_and_in_order(guest, small_batches, count):
    ids = [guest.deal()["id"] for _ in range(count)]
    assert [game["id"] for game in json.loads(guest.get("/me/export").text)["games"]] == ids
    rows = csv.DictReader(io.StringIO(guest.client.get("/account/games.csv").text))
    assert [row["id"] for row in rows] == ids


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("make", [export.as_json, export.as_csv])
def test_ten_times_the_games_take_about_the_same_memory(site, guest, small_batches, make):
    def peak():
        parts = make(site, Caller(guest.token))
        gc.freeze()  # or each collection would walk the whole test run's objects
        tracemalloc.start()
        try:
            largest = 0
            for part in parts:
                largest = max(largest, len(part))
                gc.collect()  # garbage goes at the collector's own pace, and is not what grows
            return largest, tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
            gc.unfreeze()

    add_games(site, guest, 15)
    peak()  # which fills the caches
    part, memory = peak()
    add_games(site, guest, 135)
    longer_part, more_memory = min(peak(), peak(), peak())  # other threads can only add to it
    assert longer_part == part
    assert more_memory < 1.2 * memory

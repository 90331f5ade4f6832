"""Choosing deals, and the versions that findings carry."""

import shutil

from app.engine.variants import FORTY_THIEVES
from app.solver import jobs, search, versions
from tests.solver.positions import after, deal


def first(numbers, *, hard):
    return jobs.first_winnable(FORTY_THIEVES, FORTY_THIEVES.rules, numbers, hard=hard)


def test_the_coach_wins_a_fair_deal_and_loses_a_hard_one(compiled):
    for hard in (False, True):
        number, moves = first(range(1, 40), hard=hard)
        position = deal("forty-thieves", number)
        assert after(position, moves).view.won
        assert jobs.coach_game(position).won is not hard
        assert first(range(1, number), hard=hard) is None


def test_a_hard_deal_is_the_same_on_a_slow_machine(compiled, monkeypatch):
    found, hours = first(range(1, 40), hard=True), iter(range(0, 10**9, 3600))
    monkeypatch.setattr(search, "thread_time", lambda: next(hours))
    assert first(range(1, 40), hard=True) == found


def test_a_version_follows_the_files_that_decide_play(tmp_path):
    shutil.copytree(versions._FOLDER / "weights", tmp_path / "weights")
    before = versions.digest(tmp_path, "weights/coach-*.npy")
    (tmp_path / "weights" / "solver-suit.npy").write_bytes(b"other")
    assert versions.digest(tmp_path, "weights/coach-*.npy") == before
    (tmp_path / "weights" / "coach-suit.npy").write_bytes(b"other")
    assert versions.digest(tmp_path, "weights/coach-*.npy") != before

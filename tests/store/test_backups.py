"""The backup, restore and copy-sqlite commands."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.store.commands import run
from tests.store.contents import every_row, replayed_games, run_sql

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "monday's backup.sqlite3"


def test_a_backup_taken_in_mid_play_is_whole(guest, database_url, backup):
    earlier = guest.play(guest.deal(), "d", "d")
    begun, done = threading.Event(), threading.Event()

    def keep_playing():
        game = guest.deal()
        while not done.is_set():
            game = guest.play(game, "d", "undo")
            begun.set()

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        begun.wait(30)
        result = run("backup", backup, database_url=database_url)
        done.set()
        playing.result()
    assert result.output == f"Backed up to {backup}.\n"
    games = replayed_games(f"sqlite:///{backup}")
    assert len(games) == 2
    assert games[earlier["id"]][1] == ["d", "d"]
    assert backup.stat().st_mode & 0o777 == 0o600


def test_a_backup_overwrites_nothing_and_invents_nothing(site, database_url, backup, tmp_path):
    backup.write_text("precious")
    for source, target, cause in (
        (database_url, backup, "already exists"),
        (database_url, tmp_path / "absent" / "b", "No such file or directory"),
        (f"sqlite:///{tmp_path}/typo", tmp_path / "b", "There is no database at"),
        ("postgresql://db/site", tmp_path / "b", "use pg_dump"),
    ):
        before = set(tmp_path.iterdir())
        result = run("backup", target, database_url=source)
        assert result.exit_code == 1
        assert cause in result.output
        assert set(tmp_path.iterdir()) == before
    assert backup.read_text() == "precious"


def test_a_restore_takes_effect_under_a_running_server(guest, database_url, backup, tmp_path):
    game = guest.play(guest.deal(), "d")
    run("backup", backup, database_url=database_url)
    guest.play(game, "d", "d")
    replaced, original = every_row(database_url), backup.read_bytes()

    assert run("restore", backup, database_url=database_url, input="n\n").exit_code == 1
    assert every_row(database_url) == replaced

    result = run("restore", backup, database_url=database_url, input="y\n")
    assert guest.game(game) == game
    assert guest.play(game, "d")["version"] == 2
    (kept,) = tmp_path.glob("*.replaced-*")
    assert str(kept) in result.output
    assert every_row(f"sqlite:///{kept}") == replaced
    assert backup.read_bytes() == original
    assert run_sql(database_url, "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize("damage", ["header", "pages", "lost"])
def test_a_restore_replaces_a_damaged_database(site, guest, database_url, backup, damage):
    game = guest.play(guest.deal(), "d")
    run("backup", backup, database_url=database_url)
    site.database.close()
    file = site.database.file
    file.write_bytes(spoilt(file.read_bytes(), 0 if damage == "header" else 8192))
    damaged = [] if damage == "lost" else [file.read_bytes()]
    if damage == "lost":
        file.unlink()
    assert run("restore", backup, "--yes", database_url=database_url).exit_code == 0
    assert guest.game(game) == game
    assert [kept.read_bytes() for kept in file.parent.glob("*.replaced-*")] == damaged


def spoilt(data, start):
    return data[:start] + b"\xaa" * 30_000 + data[start + 30_000 :]


def test_a_bad_backup_is_refused_before_anything_changes(guest, database_url, backup, tmp_path):
    run("backup", backup, database_url=database_url)
    sound = backup.read_bytes()
    run_sql(f"sqlite:///{backup}", "UPDATE alembic_version SET version_num = '9999'")
    before = every_row(database_url)
    for data, cause in (
        (backup.read_bytes(), "newer release"),
        (b"", "not a Forty Thieves database"),
        (b"Game: forty-thieves\n" * 20, "not a database"),
        (sound[: len(sound) // 2], "malformed"),
        (spoilt(sound, 8192), "Cannot use"),
    ):
        backup.write_bytes(data)
        result = run("restore", backup, "--yes", database_url=database_url)
        assert result.exit_code == 1
        assert cause in result.output
    assert every_row(database_url) == before
    assert not list(tmp_path.glob("*.replaced-*"))


def test_a_copy_needs_postgresql(site, database_url):
    result = run("copy-sqlite", site.database.file, database_url=database_url)
    assert result.exit_code == 1
    assert "Give the PostgreSQL database" in result.output


def test_a_copy_never_lands_on_players(site, account, empty_postgres):
    target = empty_postgres()
    first = run("copy-sqlite", site.database.file, database_url=target)
    assert first.output == "Copied 1 player and 0 games.\n"
    before = every_row(target)
    account.deal()
    second = run("copy-sqlite", site.database.file, database_url=target)
    assert second.exit_code == 1
    assert "already has players" in second.output
    assert every_row(target) == before

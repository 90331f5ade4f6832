import re
import socket

import pytest
from sqlalchemy import event, exc

from app.store import players
from app.store.database import Database
from tests.store.commands import run
from tests.store.contents import every_row


def test_a_write_that_fails_is_undone(site, database_url):
    def fail_halfway():
        with site.write() as connection:
            players.add_guest(connection, site.now())
            players.add_token(connection, 404, "the hash of a token", site.now())

    with pytest.raises(exc.IntegrityError) as raised:
        fail_halfway()
    assert not every_row(database_url)["players"]
    assert "the hash of a token" not in str(raised.value)  # which would be logged


@pytest.mark.only_on("sqlite")
def test_a_commit_that_fails_leaves_no_transaction_open(site, new_guest, database_url):
    def fail_at_the_end():
        with site.write() as connection:
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            players.add_token(connection, 404, "the hash of a token", site.now())

    with pytest.raises(exc.IntegrityError):
        fail_at_the_end()
    new_guest()
    assert len(every_row(database_url)["tokens"]) == 1


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_any_spelling_of_postgresql_will_do(scheme):
    url = Database(f"{scheme}://ada:p%25%40ss@db/site?sslmode=require&connect_timeout=9").engine.url
    assert (url.drivername, url.password) == ("postgresql+psycopg", "p%@ss")
    assert (url.query["sslmode"], url.query["connect_timeout"]) == ("require", "9")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "URL cannot be read"),
        ("postgresql://ada:hunter2@db:port/site", "URL cannot be read"),
        ("mysql://ada:hunter2@db/site", "must be a SQLite file or PostgreSQL"),
        ("sqlite://", "must be a SQLite file or PostgreSQL"),
        ("sqlite:///:memory:", "must be a SQLite file or PostgreSQL"),
        ("sqlite:///{folder}", "unable to open database file"),
        ("sqlite:///{folder}/notes.txt", "file is not a database"),
        ("sqlite:///{folder}/notes.txt/site.sqlite3", "Cannot create"),
        ("postgresql://ada:hunter2@127.0.0.1:{port}/site", "Connection refused"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(url, cause, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(folder=tmp_path, port=deaf.getsockname()[1])
        result = run("serve", "--port", "0", database_url=url)
    assert result.exit_code == 1
    assert cause in result.output
    assert "hunter2" not in result.output
    assert notes.read_text() == "Not a database. " * 20


@pytest.mark.only_on("sqlite")
def test_no_request_reads_a_whole_table(site, account, new_guest, clock, database_url, solver):
    statements = {}

    @event.listens_for(site.database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, parameters, context, many):
        statements[statement] = parameters[0] if many else parameters

    guest = new_guest()
    guest.play(guest.deal("lucas", mode="daily"), "d")
    account.deal("lucas", mode="daily")
    account.deal("lucas", mode="ranked")
    game = account.play(account.deal("lucas", mode="ranked", confirm=True), "d", "resign")
    guest.sign_in("Ada")
    clock.advance(days=31)
    for path in (
        *("/", "/stats", "/history", "/players/Ada", "/account/export.json"),
        *("/leaderboard?variant=lucas", "/leaderboard?variant=lucas&period=30d"),
        *("/daily?variant=lucas&day=2027-03-10", f"/replays/{game['id']}"),
    ):
        assert account.client.get(path).status_code == 200

    event.remove(site.database.engine, "before_cursor_execute", note)
    assert len(statements) > 30
    with site.read() as connection:
        for statement, parameters in statements.items():
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
            assert not [s.detail for s in plan if re.match("SCAN [a-z]", s.detail)], statement

import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from app.paths import MIGRATIONS
from app.store import migrate as migrate_module
from app.store.database import Database, DatabaseSetupError
from app.store.migrate import migrate
from app.store.schema import metadata
from tests.store.commands import run
from tests.store.contents import every_row, run_sql

INDEXES = {
    "sqlite": "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL",
    "postgresql": "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
}


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Adds a migration, with the given lines as its body, to a copy of the real ones."""

    def add(*lines):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        head = ScriptDirectory(str(folder)).get_current_head()
        script = [
            "from alembic import op",
            f"revision, down_revision = '9998', {head!r}",
            "def upgrade():",
            *(f"    {line}" for line in lines),
        ]
        (folder / "versions" / "9998_next.py").write_text("\n".join(script))
        monkeypatch.setattr(migrate_module, "MIGRATIONS", folder)

    return add


def test_the_migrations_build_the_schema(site, database_url, backend):
    with site.read() as connection:
        context = MigrationContext.configure(connection)
        differences = compare_metadata(context, metadata)
    # Alembic cannot compare an index's order or condition, so the database is asked instead.
    assert [difference for difference in differences if "index" not in difference[0]] == []
    migrated = set(run_sql(database_url, INDEXES[backend]))
    with site.write() as connection:
        metadata.drop_all(connection)
        metadata.create_all(connection)
    assert set(run_sql(database_url, INDEXES[backend])) == migrated


def test_migrating_again_changes_nothing(site, guest, database_url):
    guest.play(guest.deal(), "d")
    before = every_row(database_url)
    migrate(site.database)
    assert every_row(database_url) == before


def test_several_processes_may_migrate_at_once(database_url):
    script = (
        "import sys; from app.store.migrate import Database, migrate; "
        "database = Database(sys.argv[1]); print(flush=True); sys.stdin.read(); migrate(database)"
    )
    command = [sys.executable, "-c", script, database_url]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    processes = [subprocess.Popen(command, cwd=MIGRATIONS.parent, **pipes) for _ in range(4)]
    for process in processes:
        with process.stdout:
            process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0] * 4
    assert len(run_sql(database_url, "SELECT * FROM alembic_version")) == 1
    assert len(every_row(database_url)["installation"]) == 1


def test_a_migration_that_fails_leaves_no_trace(site, guest, database_url, next_migration):
    before = every_row(database_url)
    next_migration(
        "op.execute('CREATE TABLE half (a INTEGER)')",
        "op.execute('DELETE FROM tokens')",
        "op.execute('nonsense')",
    )
    with pytest.raises(DatabaseSetupError, match="nonsense"):
        migrate(site.database)
    assert every_row(database_url) == before
    assert not inspect(site.database.engine).has_table("half")


@pytest.mark.only_on("sqlite")
def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(site, guest, next_migration):
    game = guest.deal()
    next_migration("with op.batch_alter_table('players', recreate='always'): pass")
    migrate(site.database)
    assert guest.game(game) == game
    with site.read() as connection:
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


def test_a_newer_releases_database_is_refused_untouched(site, guest, database_url, request):
    guest.deal()
    site.database.close()
    [(present,)] = run_sql(database_url, "SELECT * FROM alembic_version")
    put_back = f"UPDATE alembic_version SET version_num = '{present}'"
    request.addfinalizer(lambda: run_sql(database_url, put_back))  # other tests share it
    run_sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    if file := site.database.file:
        run_sql(database_url, "PRAGMA journal_mode = DELETE")
    before = every_row(database_url), file and file.read_bytes()
    for command in (["serve", "--port", "0"], ["prune"]):
        result = run(*command, database_url=database_url)
        assert result.exit_code == 1
        assert "newer release (its format is 9999)" in result.output
    assert (every_row(database_url), file and file.read_bytes()) == before
    assert run_sql(database_url, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_new_sqlite_file_is_for_its_owner_alone(tmp_path):
    file = tmp_path / "new folder" / "100%.sqlite3"
    with closing(Database(f"sqlite:///{file}")) as database:
        migrate(database)
    assert file.stat().st_mode & 0o777 == 0o600

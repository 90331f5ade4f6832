"""An installed copy serves the game from outside the checkout.

Only the project itself is installed afresh. Its libraries and its build tool are this
environment's, so nothing is downloaded.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from app.paths import MIGRATIONS, STATIC, TEMPLATES
from app.web.refusals import NothingHere
from app.words.language import codes, language_of, speaking
from benchmarks.web.servers import ROOT, Server

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def wheel(folder):
    """By way of a source archive, as a release is."""
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a Git checkout.")
    return f"git+{ROOT.as_uri()}"


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in found if "__pycache__" not in path.parts}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_game(source, tmp_path):
    installed = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", installed, source(tmp_path)], check=True)
    if source is wheel:
        for folder in (TEMPLATES, STATIC, MIGRATIONS):
            assert files_in(installed / "app" / "bundled" / folder.name) == files_in(folder)
        assert files_in(installed / "app") >= files_in(ROOT / "app")

    # Marked, to show that what is served is the installed copy and not the checkout.
    (installed / "app" / "bundled" / "static" / "mark.txt").write_text("installed")
    variables = {"PYTHONPATH": os.fspath(installed), "XDG_DATA_HOME": os.fspath(tmp_path)}
    variables |= {"HOME": os.fspath(tmp_path), "FORTY_THIEVES_SOLVER_PROCESSES": "1"}
    command = [installed / "bin" / "forty-thieves", "serve", "--port", "0"]
    with (
        Server(command, variables, cwd=Path(tmp_path.anchor)) as server,
        httpx.Client(base_url=server.address, follow_redirects=True, timeout=60) as client,
    ):
        assert client.get("/static/any/mark.txt").text == "installed"
        page = client.post("/play/forty-thieves/617", data={"move": "d", "version": 0})
        assert 'data-version="1"' in page.text
        for address in {*re.findall(r'"(/static/[^"#]+)', page.text), "/rules/lucas"}:
            assert client.get(address).status_code == 200
        for code in codes():
            missing = client.get("/api/v1/nowhere", headers={"Accept-Language": code})
            with speaking(language_of(code)):
                assert missing.json()["detail"] == str(NothingHere())
    assert list(tmp_path.rglob("forty-thieves.sqlite3"))

"""How scripts/serve finds something to install. Its Pythons are stand-ins that fetch nothing."""

import os
import shutil
import subprocess

import pytest

from benchmarks.web.servers import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the scripts are for bash")

# Its pip succeeds only if its arguments match $works.
PYTHON = """#!/bin/bash
case "$1 $2" in
"--version ") echo "Python 3.{minor}.0" ;;
"-c ") ;;
"-c "*) echo {minor}; [ {minor} -ge 11 ] ;;
"-m venv") rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python"
    ln -s /bin/echo "$4/bin/forty-thieves" ;;
"-m pip") echo "3.{minor} ${{*:7}}" >>installs
    [[ "${{*:5}}" == {works} ]] || {{ echo "{says}"; exit 1; }} ;;
esac
"""
PINNED, LOOSE, BARE = (
    "--constraint constraints.txt --editable .[postgres]",
    "--editable .[postgres]",
    "--editable .",
)


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "bin").mkdir()
    for tool in "bash cat cksum cp cut dirname grep ln mkdir rm tail uname".split():  # noqa: SIM905
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    for name in ("pyproject.toml", "constraints.txt", "installs"):
        (tmp_path / name).touch()
    return tmp_path


def add_python(checkout, name, minor, installs=None, says="ERROR: No matching distribution"):
    works = f'"--only-binary :all: {installs}"'
    (checkout / "bin" / name).write_text(PYTHON.format(minor=minor, works=works, says=says))
    (checkout / "bin" / name).chmod(0o755)


def serve(checkout):
    command = [checkout / "scripts" / "serve", "--port", "1"]
    path = {"PATH": str(checkout / "bin")}
    result = subprocess.run(command, env=path, capture_output=True, text=True)
    return result, (checkout / "installs").read_text().splitlines()


@pytest.mark.parametrize("tries", [[PINNED], [PINNED, LOOSE], [PINNED, LOOSE, BARE]])
def test_it_installs_the_best_that_has_wheels_once(checkout, tries):
    add_python(checkout, "python3", 13, installs=tries[-1])
    for _ in range(2):
        result, installs = serve(checkout)
        assert result.stdout == "serve --port 1\n"
        assert installs == [f"3.13 {each}" for each in tries]


def test_too_new_a_python_gives_way_to_an_older_one(checkout):
    add_python(checkout, "python3", 19)
    add_python(checkout, "python3.12", 12, installs=PINNED)
    result, installs = serve(checkout)
    assert (result.returncode, installs[-1]) == (0, f"3.12 {PINNED}")


@pytest.mark.parametrize(
    ("minor", "says", "advice"),
    [
        (19, "ERROR: No matching distribution", "Install Python 3.13"),
        (13, "WARNING: Retrying after connection broken", "Check the connection"),
        (9, "", "needs Python 3.11 or later"),
    ],
)
def test_it_says_what_to_do_when_nothing_installs(checkout, minor, says, advice):
    add_python(checkout, "python3", minor, says=says)
    result, _ = serve(checkout)
    assert (result.returncode, result.stdout) == (1, "")
    assert advice in result.stderr
    assert not (checkout / ".venv" / "installed").exists()

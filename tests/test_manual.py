"""The manual's examples run, its links lead somewhere, and its table of games is the real one.

`pycon` blocks are doctests. In `console` blocks, each command must print what follows it, with
`...` for anything. `sh` blocks install things or take minutes, and are not run.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from app.engine.rules import house_rules_text
from app.engine.variants import FORTY_THIEVES, VARIANTS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.mark.only_on("sqlite")
@pages_with("pycon")
def test_python_examples(page, server):
    text = "\n".join(blocks(page, "pycon")).replace("http://127.0.0.1:8000", server)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pages_with("console")
def test_command_examples(page, tmp_path):
    command = f'forty-thieves() {{ "{sys.executable}" -m app "$@"; }}\n'
    environment = os.environ | {
        "PYTHONPATH": str(ROOT),
        "FORTY_THIEVES_DATABASE_URL": f"sqlite:///{tmp_path / 'site.sqlite3'}",
    }
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        typed, expected = re.match(r"(?s)([^\n]*<<END.*?\nEND\n|.*?\n)(.*)", example).groups()
        printed = subprocess.run(
            ["bash", "-c", command + typed],
            cwd=tmp_path,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_table_of_games_is_the_real_one():
    text = (ROOT / "docs" / "formats.md").read_text("utf-8").replace("`", "")
    for variant in VARIANTS.values():
        rules = house_rules_text(FORTY_THIEVES.rules, variant.rules)
        row = f"| {variant.key} | {', '.join(variant.aliases)} | {rules} |"
        assert " ".join(row.split()) in text

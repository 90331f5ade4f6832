"""The manual's examples run, its links lead somewhere, and its tables are the real ones.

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

from app.engine.rules import HOUSE_RULES, house_rules_text
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.solver.odds import odds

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


def table_under(heading, page):
    """The rest of each row, by its first cell."""
    section = (ROOT / "docs" / page).read_text("utf-8").split(f"\n## {heading}\n")[1]
    return dict(re.findall(r"^\| (.*?) \|(.*)", section.split("\n## ")[0], re.M))


@pytest.mark.parametrize("key", VARIANTS)
def test_the_table_of_odds_is_the_measured_one(key):
    row, measured = table_under("Odds", "solver.md")[VARIANTS[key].name], odds(key)
    assert re.findall(r"(\S+) \(", row) == [
        f"{measured.solver_wins / measured.solver_deals:.1%}",
        f"{measured.coach_wins / measured.coach_deals:.1%}",
    ]


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_the_table_of_house_rules_has_every_rule_and_its_words(key):
    table = table_under("House rules", "formats.md")
    rows = [row for keys, row in table.items() if f"`{key}`" in keys]
    assert len(rows) == 1
    assert all(word.isdigit() or f"`{word}`" in rows[0] for word in HOUSE_RULES[key])

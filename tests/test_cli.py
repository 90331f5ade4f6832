"""The command line. Serving and the database commands have tests of their own."""

import json
import re

import pytest
from typer.testing import CliRunner

from app.cli import commands
from app.engine.reader import read_record
from tests.support import EASY_RULES, PASSWORD, WINS, refused, winning_game


def run(*arguments, **options):
    return CliRunner().invoke(commands, list(map(str, arguments)), **options)


def json_lines(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_deal_prints_the_layout_and_nothing_else():
    lines = run("deal", "Big Forty", "#1").stdout.splitlines()
    assert (len(lines), lines[0][:15], lines[1]) == (11, "Talon: 3S 9C 7D", "3D AS KD 7D")
    assert (
        run("deal", "forty-thieves", 1, "--rules", "hidden=1").stdout.splitlines()[1][:4] == "<3D>"
    )


def test_replay_prints_the_final_position_and_the_result():
    result = run("replay", WINS / "lucas.txt")
    assert result.exit_code == 0
    assert "Foundations: KC KC KS KS KH KH KD KD" in result.stdout
    assert result.stdout.endswith(f"Result: won in {len(winning_game('lucas')[1])} moves\n")
    unfinished = run("replay", "-", input="Deal: 2\nMoves: 2-1 2-f")
    assert "playing after 2 moves, with 1 of 104 cards home" in unfinished.stdout


@pytest.mark.parametrize(
    "record",
    [
        "Game: lucas\nDeal: 2\nRules: redeals=2\nMoves: " + "d " * 57 + "r d resign",
        "Game: rank-and-file\nDeal: 1\nMoves: d",
        (WINS / "sixty-thieves.txt").read_text(),
    ],
    ids=["redealt", "face down", "won"],
)
def test_what_replay_prints_reads_back(record):
    first = run("replay", "-", input=record).stdout
    title, *position, _ = run("replay", "-", input=first).stdout.splitlines()
    assert position == first.splitlines()[1:-1]
    assert title == re.sub(r"deal \d+", "a position", first.splitlines()[0])
    assert read_record(first).game.position == read_record(record).game.position


def test_replay_says_when_the_game_is_a_guess():
    assert "guessed to be Forty Thieves" in run("replay", "-", input="Deal: 2").stderr
    assert run("replay", "-", input="Lucas #2").stderr == ""


def test_solve_takes_a_position_and_pysols_numbers():
    moves = " ".join(winning_game("lucas")[1][:-30])
    position = run("replay", "-", input=f"Lucas #{winning_game('lucas')[0]}\nMoves: {moves}").stdout
    answer = run("solve", "lucas", "--file", "-", input=position).stdout
    assert answer.startswith("Layout: winnable")
    assert read_record(position + answer.partition("\n")[2]).game.view.won
    assert "Deal 2:" in run("solve", "lucas", "ms1-ms2", "--seconds", "0.01").stdout


def test_replay_exits_1_on_an_illegal_record(tmp_path):
    (file := tmp_path / "game.txt").write_text("Deal: 2\nMoves: d\n1-f")
    result = run("replay", file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Line 3: Move 2, 1-f, is illegal" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal lukas 1", "Did you mean Lucas?"),
        ("deal lucas 0", "run from 1"),
        ("deal lucas 1 --rules decks=0", "decks must be"),
        ("replay no-such-file", "Cannot read no-such-file"),
        ("solve lucas", "Give either DEALS"),
        ("solve lucas 9-1", "runs upwards"),
        ("solve lucas 1-x", "“x” is not a deal number"),
        ("solve lucas 1 --seconds nan", "above 0"),
        ("serve --port 70000", "--port is not valid"),
        ("serve --database-url mysql://db", "SQLite file or PostgreSQL"),
    ],
)
def test_bad_input_names_the_cause(arguments, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_prints_a_json_line_per_deal_in_order(jobs):
    result = run("solve", "lucas", "1-3", "--json", "--seconds", 30, "--jobs", jobs)
    answers = json_lines(result)
    assert [answer["deal"] for answer in answers] == ["1", "2", "3"]
    for answer in answers:
        assert (set(answer), answer["verdict"]) == (
            {"deal", "verdict", "moves", "seconds"},
            "winnable",
        )
        record = f"Game: lucas\nDeal: {answer['deal']}\nMoves: {' '.join(answer['moves'])}"
        assert read_record(record).game.view.won
    assert "Winnable: 3 of 3" in result.stderr


@pytest.mark.parametrize(
    ("rules", "verdict"), [(EASY_RULES, "winnable"), ("decks=1 columns=4 depth=8", "unknown")]
)
def test_solve_fair_gives_the_coachs_whole_game_won_or_not(rules, verdict):
    answers = json_lines(run("solve", "forty-thieves", "1-2", "--rules", rules, "--fair", "--json"))
    assert [answer["verdict"] for answer in answers] == [verdict] * 2
    for answer in answers:
        record = f"Rules: {rules}\nDeal: {answer['deal']}\nMoves: {' '.join(answer['moves'])}"
        view = read_record(record).game.view
        assert (view.stock, view.won) == (0, verdict == "winnable")


def test_solve_goes_on_from_the_end_of_a_record(tmp_path):
    number, moves = winning_game()
    (file := tmp_path / "game.txt").write_text(f"Deal: {number}\nMoves: {' '.join(moves[:-1])}")
    assert run("solve", "forty-thieves", "--file", file).stdout.endswith(f"Moves: {moves[-1]}\n")


def test_an_operator_resets_a_password_and_removes_an_account(account, database_url):
    environment = {"FORTY_THIEVES_DATABASE_URL": database_url}
    password = run("reset-password", "ADA", env=environment).stdout.split()[1]
    refused(account.get("/me/stats"), 401)
    refused(account.post("/logins", name="Ada", password=PASSWORD), 401)
    account.sign_in("Ada", password)

    assert run("remove-account", "Ada", env=environment, input="n\n").exit_code == 1
    assert account.get("/me/stats").status_code == 200
    assert run("remove-account", "Ada", "--yes", env=environment).exit_code == 0
    refused(account.get("/me/stats"), 401)
    assert "no account called “Ada”" in run("reset-password", "Ada", env=environment).stderr


def test_review_reports_in_words_and_names_a_bad_files_fault():
    result = run("review", "-", input="Deal: 2\nMoves: 2-1 2-f")
    assert result.exit_code == 0
    assert result.stdout.startswith("Forty Thieves, deal 2: 2 moves, 1 of 104 cards home\n")
    assert "too few choices" in result.stdout
    assert "Accuracy" not in result.stdout
    assert "Your chance at the start was" in result.stdout
    illegal = run("review", "-", input="Deal: 2\nMoves: 1-2")
    assert (illegal.exit_code, illegal.stdout) == (1, "")
    assert "cannot go on" in illegal.stderr
    assert "Cannot read" in run("review", "nowhere.txt").stderr


def test_the_coach_gives_its_chance_from_where_it_starts():
    (fair,) = json_lines(run("solve", "lucas", 1, "--rules", "decks=1", "--fair", "--json"))
    assert 0 <= fair["chance"] <= 1

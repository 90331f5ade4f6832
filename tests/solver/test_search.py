"""The solver's verdicts and lines. No result here depends on how fast the machine is."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from app.engine.errors import IllegalMoveError
from app.engine.moves import Transfer, parse_move
from app.engine.position import apply, opening
from app.engine.reader import read_record
from app.engine.variants import VARIANTS
from app.solver import lines, sweeping
from app.solver.encoding import decoded, encoded, laws_of, whole_board
from app.solver.kernel.sweep import FULL
from app.solver.results import Verdict
from app.solver.search import solve
from tests.solver.positions import after, brute_force, deal, random_position, small_ending
from tests.support import WINS, board

pytestmark = pytest.mark.usefixtures("compiled")

AMPLE = 60  # seconds, for searches that end by themselves in a fraction of one


def winning_record(key):
    game = read_record((WINS / f"{key}.txt").read_bytes()).game
    return opening(game.deal), game.line


def test_verdicts_agree_with_brute_force_on_small_endings():
    random, verdicts = Random(2), Counter()
    for _ in range(250):
        position = small_ending(random)
        winnable = brute_force(position, limit=600)
        if winnable is not None:
            verdict = solve(position, AMPLE).verdict
            assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), position
            verdicts[verdict] += 1
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 30


@pytest.mark.parametrize("key", VARIANTS)
def test_no_position_of_a_won_game_is_called_unwinnable(key):
    position, line = winning_record(key)
    for move in line:
        assert solve(position, 0.001).verdict is not Verdict.UNWINNABLE
        position = apply(position, move)


@pytest.mark.parametrize("key", VARIANTS)
def test_every_game_is_solved_from_its_deal_by_single_moves(key):
    position, _ = winning_record(key)
    solution = solve(position, AMPLE)
    assert solution.verdict is Verdict.WINNABLE
    assert after(position, solution.moves).view.won
    counts = {move.count for move in solution.moves if isinstance(move, Transfer)}
    assert position.rules.runs or counts == {1}


def test_lines_win_under_random_house_rules():
    random = Random(3)
    for _ in range(25):
        position = random_position(random, columns=random.randint(13, 16), depth=2, hidden=1)
        solution = solve(position, 0.05)
        assert after(position, solution.moves).view.won == (solution.verdict is Verdict.WINNABLE)


def test_a_won_position_needs_no_moves():
    solution = solve(after(*winning_record("lucas")), 0)
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_running_out_of_time_proves_nothing():
    solution = solve(deal("sixty-thieves", 1), 0)
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())


def test_running_out_of_memory_starts_the_search_again(monkeypatch):
    outcomes, advance = [FULL, FULL], sweeping.advance
    monkeypatch.setattr(
        sweeping, "advance", lambda *args: outcomes.pop() if outcomes else advance(*args)
    )
    assert solve(deal("lucas", 1), AMPLE).verdict is Verdict.WINNABLE
    assert not outcomes


def test_a_win_that_needs_a_card_taken_down_is_found():
    # The J♠ hides the 10♠, and its only way out is onto a Q♥ that is home.
    position = narrowed(
        board("TS JS", "KH QS KS", home="KC 9S QH KD", rules="decks=1 build=alternate")
    )
    assert "QH-2" in map(str, solve(position, AMPLE).moves)


def test_a_card_that_auto_play_calls_safe_is_kept_when_the_win_needs_it():
    # The K♥ is safe, but must stay down to hold a black queen, and on that the J♦.
    position = narrowed(
        board("TD JD", "KC KS KD QD KH", home="QC QS QH 9D", rules="decks=1 build=alternate")
    )
    assert brute_force(position, limit=10_000)
    assert solve(position, AMPLE).verdict is Verdict.WINNABLE


def narrowed(position):
    return replace(position, rules=replace(position.rules, columns=len(position.columns)))


@pytest.mark.parametrize(
    ("line", "shortened"),
    [
        ("1-2 d 2-1 w-f", "d w-f"),
        ("1-3 d 3-2", "d 1-2"),
        ("d w-3 3-f", "d w-f"),
        ("4H-3 d 3-f", "d"),
        ("1-3 1-f 3-2", "1-2 1-f"),
        ("1-3 1-f 3-1", "1-3 1-f 3-1"),
    ],
)
def test_shortening_removes_only_needless_moves(line, shortened):
    start = position = narrowed(board("6S 5S", "9D 6S", "", home="5S 4H", stock="5H"))
    codes = []
    for move in map(parse_move, line.split()):
        codes.append(encoded(move, position.view))
        position = apply(position, move)
    position, moves = start, []
    for code in lines.shortened(laws_of(start.rules, for_proof=True), whole_board(start), codes):
        moves.append(decoded(code, position.view))
        position = apply(position, moves[-1])
    assert " ".join(map(str, moves)) == shortened


@pytest.mark.parametrize("key", ["forty-thieves", "streets", "rank-and-file"])
def test_a_line_never_moves_a_card_there_and_back_for_nothing(key):
    position, _ = winning_record(key)
    line = solve(position, AMPLE).moves
    for first, move in enumerate(line):
        if isinstance(move, Transfer):
            back = Transfer(move.target, move.source, move.count)
            if back in line[first:]:
                second = line.index(back, first)
                with suppress(IllegalMoveError):
                    without = after(position, line[first + 1 : second])
                    assert without != after(position, line[first : second + 1])
        position = apply(position, move)

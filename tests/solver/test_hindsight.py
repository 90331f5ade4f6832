"""Choosing which positions of a finished game to search."""

import random

from app.engine.moves import parse_move
from app.solver.hindsight import Timeline, follow
from app.solver.results import Verdict
from tests.support import board


def searched(moves, verdict_at):
    timeline = Timeline(moves, {})
    while (index := timeline.next_to_search()) is not None:
        assert index not in timeline.found
        timeline = Timeline(moves, {**timeline.found, index: verdict_at(index)})
    return timeline


def test_both_edges_of_the_unknown_are_found_in_few_searches():
    chance = random.Random(1)
    for _ in range(300):
        moves = chance.randrange(400)
        unknown, lost = sorted(chance.randrange(moves + 2) for _ in range(2))
        verdicts = [Verdict.WINNABLE] * unknown + [Verdict.UNKNOWN] * (lost - unknown)
        verdicts += [Verdict.UNWINNABLE] * (moves + 1 - lost)
        timeline = searched(moves, verdicts.__getitem__)
        assert (timeline.last_winnable, timeline.first_lost) == (unknown - 1, lost)
        assert len(timeline.found) <= 21
        assert timeline.searches_left() == 0


def test_an_early_unknown_does_not_hide_a_later_win():
    timeline = searched(200, lambda n: Verdict.WINNABLE if 90 <= n <= 130 else Verdict.UNKNOWN)
    assert (timeline.last_winnable, timeline.first_lost) == (130, 201)


def test_a_move_that_was_early_or_harmless_keeps_the_winning_line():
    position = board("KD", "KD QD", "", waste="KH", home="KC KC KS KS KH QH QD JD")

    def kept(played):
        line = tuple(map(parse_move, ["2-f", "2-f", "1-f", "w-f"]))
        count, rest = follow(position, line, list(map(parse_move, played.split())))
        return count, " ".join(map(str, rest))

    assert kept("w-f 2-f") == (2, "2-f 1-f")
    assert kept("1-3") == (1, "3-1 2-f 2-f 1-f w-f")
    assert kept("2-f w-3 1-f") == (1, "2-f 1-f w-f")

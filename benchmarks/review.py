"""Is the review right? Its mistakes are tried again by play-outs that it has never seen, which run
to the end of the game and so owe nothing to the judge."""

import argparse
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, median, pstdev
from time import thread_time
from typing import NamedTuple

from app.engine.deals import numbered_deal
from app.engine.legal import legal_moves
from app.engine.moves import Move, Stock
from app.engine.position import Position, apply, opening
from app.engine.rules import with_house_rules
from app.engine.variants import FORTY_THIEVES
from app.engine.view import View
from app.solver import coach, search
from app.solver.chances import chance, is_all_in_view
from app.solver.desk import new_scout
from app.solver.explaining.tryout import with_stand_ins
from app.solver.kernel.outlook import MAX_DRAWS
from app.solver.review import steps
from app.solver.review.report import Mistake, Review
from app.solver.review.stops import stop_after
from app.solver.review.turns import turns_of
from app.solver.scouting import outlooks
from benchmarks.solver_players import middling
from training.played import coach_game, start_of

MAIN = FORTY_THIEVES.key
FRESH, PAIRS = 1_000_000, 400  # the first future, and how many
BLUNDER = 0.1  # what a turn must cost, to be planted
TO_THE_END = new_scout(MAX_DRAWS, thorough=True)


class Timed(NamedTuple):
    review: Review
    steps: list[float]  # in CPU seconds
    judged: float


def timed(start: Position, line: Sequence[Move]) -> Timed:
    review, times, judged = Review(), list[float](), 0.0
    while not review.complete:
        started = thread_time()
        review = steps.step(start, tuple(line), review)
        times.append(thread_time() - started)
        judged = judged or review.judged * sum(times)
    return Timed(review, times, judged)


def describe(name: str, runs: Sequence[Timed]) -> None:
    accuracies = [a for run in runs if (a := run.review.accuracy()) is not None] or [0]
    wholes = [sum(run.steps) for run in runs]
    print(
        f"{name}: {sum(bool(run.review.mistakes) for run in runs)} of {len(runs)} games blamed; "
        f"accuracy {median(accuracies):.0f} ({min(accuracies):.0f} to {max(accuracies):.0f}). "
        f"The graph takes {max(run.steps[0] for run in runs):.2f} s at most, "
        f"the accuracy a median of {median(run.judged for run in runs):.1f} s, "
        f"the whole {median(wholes):.1f} s (at most {max(wholes):.1f} s), "
        f"and a step {max(max(run.steps) for run in runs):.2f} s at most",
        flush=True,
    )


def gap(view: View, played: Sequence[Move], better: Sequence[Move], futures: range) -> list[float]:
    own, other = (
        outlooks(view.rules, stop_after(view, line), TO_THE_END, futures)[0]
        for line in (played, better)
    )
    return [won - lost for lost, won in zip(own, other, strict=True)]


def tried_again(view: View, mistake: Mistake) -> tuple[float, float]:
    """What it really cost, and the standard error of that."""
    if is_all_in_view(view):  # there is one future, so the coach itself plays it
        lines = (mistake.played, mistake.better)
        own, other = (coach.play(reduce(apply, line, with_stand_ins(view))).won for line in lines)
        return other - own, 0
    gaps = gap(view, mistake.played, mistake.better, range(FRESH, FRESH + PAIRS))
    return fmean(gaps), pstdev(gaps) / sqrt(PAIRS)


def measure_mistakes(games: int = 25) -> None:
    runs, claimed, found = [], [], []
    for number in range(1, games + 1):
        start = start_of(MAIN, number)
        line = middling(start, Random(number))
        runs.append(timed(start, line))
        for mistake in runs[-1].review.mistakes:
            claimed.append(mistake.better_chance - mistake.chance)
            found.append(tried_again(reduce(apply, line[: mistake.move], start).view, mistake))
    describe("A middling player", runs)
    print(
        f"Of {len(found)} mistakes, {sum(cost > 0 for cost, _ in found)} hold "
        f"({sum(cost > 2 * error for cost, error in found)} by two standard errors), and "
        f"{sum(cost < 0 for cost, _ in found)} reverse. The review said that they cost "
        f"{fmean(claimed):.1%} on average, and fresh play-outs {fmean(c for c, _ in found):.1%}"
    )


def measure_coach(games: int = 20) -> None:
    numbers = range(1, games + 1)
    describe("The coach", [timed(start_of(MAIN, n), coach_game(MAIN, n).moves) for n in numbers])


def blundered(number: int) -> Iterator[tuple[range, tuple[Move, ...]]]:
    """The coach's game with one turn spoilt by a random move or a hasty draw, and where it is."""
    start, line, random = start_of(MAIN, number), coach_game(MAIN, number).moves, Random(number)
    turns = [t for t in turns_of(start, line) if not t.is_last and chance(t.view) > 1.5 * BLUNDER]
    for turn in random.sample(turns, min(len(turns), 12)):
        move = random.choice(legal_moves(turn.view))
        wrong = (move,) if move is Stock.DRAW else (move, Stock.DRAW)
        trials = (range(FRESH, FRESH + 24), range(2 * FRESH, 2 * FRESH + 250))
        if all(fmean(gap(turn.view, wrong, turn.moves, futures)) >= BLUNDER for futures in trials):
            begun = line[: turn.move] + wrong
            yield (
                range(turn.move, len(begun)),
                begun + coach.play(reduce(apply, begun, start)).moves,
            )
            return


def measure_blunders(games: int = 30) -> None:
    planted = ((number, *game) for number in count(1) for game in blundered(number))
    found = others = 0
    for number, where, line in islice(planted, games):
        blamed = [m.move in where for m in steps.whole(start_of(MAIN, number), line).mistakes]
        found, others = found + any(blamed), others + blamed.count(False)
    print(f"Of {games} planted blunders, {found} were found. {others} other turns were blamed")


def measure_long() -> None:
    for house_rules in ("redeals=unlimited", "decks=4 columns=16 depth=5 build=any"):
        rules, random = with_house_rules(FORTY_THIEVES.rules, house_rules), Random(1)
        start = position = opening(numbered_deal(FORTY_THIEVES, 1, rules))
        line = list[Move]()
        while len(line) < 5000 and (moves := legal_moves(position.view)):
            line.append(random.choice(moves))
            position = apply(position, line[-1])
        describe(f"{len(line):,} random moves with {house_rules}", [timed(start, line)])


PARTS = {
    "mistakes": measure_mistakes,
    "coach": measure_coach,
    "blunders": measure_blunders,
    "long": measure_long,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=[*PARTS])
    parts = parser.parse_args().only
    search.warm_up()
    for name in parts:
        PARTS[name]()


if __name__ == "__main__":
    main()

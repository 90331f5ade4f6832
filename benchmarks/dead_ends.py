"""Measures how many dead ends are announced, and what the searches on a move's path cost.

Three players take each deal to its end: one at random, a careless one, and the quick coach.
Every position is judged by searches that try every shuffle. An end is *exhausted* if they run out
of shuffles, and *vast* if they reach their limit with no sign of progress. Both count as dead ends.
It takes about ten minutes.
"""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial, reduce
from pathlib import Path
from random import Random
from time import thread_time

from app.engine.autoplay import finishing_moves
from app.engine.deals import numbered_deal
from app.engine.position import Position, apply, opening
from app.engine.progress import is_stuck, stuck_at_a_glance
from app.engine.reader import read_record
from app.engine.rules import with_house_rules
from app.engine.searches import clearing
from app.engine.variants import VARIANTS
from app.solver import coach
from benchmarks.dead_end_games import Judgement, Truth, at_random, carelessly, judge, played_out
from benchmarks.plain_search import search_plainly

STREETS_24 = Path(__file__).parents[1] / "tests" / "fixtures" / "streets-24-stuck.txt"
GAMES = (
    *VARIANTS,
    "forty-thieves redeals=unlimited",
    "forty-thieves waste=any",
    "streets redeals=1",
    "streets waste=any",
)
HEADINGS = (
    "Game | Dead ends | Exhausted | Vast | At a glance | Thoroughly | False | Positions"
    " | Undecided | Median, ms | p99 | Worst | Finish, worst | Thorough, worst"
)


def judged(position: Position, limit: int) -> Judgement:
    """Before it calls an end missed, the judge looks longer. It must find any progress itself."""
    truth, line = judge(position, 5)
    if truth is Truth.VAST:
        truth, line = search_plainly(position, limit)
    if truth is Truth.VAST and not is_stuck(position):
        return search_plainly(position, 20 * limit)
    return truth, line


def positions(game: str, numbers: range, limit: int) -> Iterator[tuple[Position, Truth]]:
    key, _, house_rules = game.partition(" ")
    rules = with_house_rules(VARIANTS[key].rules, house_rules)
    judgement = partial(judged, limit=limit)
    for number in numbers:
        start, random = opening(numbered_deal(VARIANTS[key], number, rules)), Random(number)
        yield from played_out(start, at_random, random, judgement)
        yield from played_out(start, carelessly, random, judgement)
        yield from played_out(
            start, carelessly, random, judgement, coach.play(start, quick=True).moves
        )


def milliseconds(search: Callable[[Position], object], position: Position) -> float:
    """CPU time. A slow run is repeated, in case it was the machine that was slow."""
    times: list[float] = []
    while not times or (min(times) > 1 and len(times) < 3):
        clearing.remembered_order.cache_clear()
        started = thread_time()
        search(position)
        times.append((thread_time() - started) * 1000)
    return min(times)


def measure(game: str, numbers: range, limit: int) -> str:
    tally: Counter[str] = Counter()
    glances, finishes, thorough = [], [], [0.0]
    for position, truth in positions(game, numbers, limit):
        glances.append(milliseconds(stuck_at_a_glance, position))
        finishes.append(milliseconds(finishing_moves, position))
        stuck = glance = stuck_at_a_glance(position)
        if glance is None:
            started = thread_time()
            stuck = is_stuck(position)
            thorough.append((thread_time() - started) * 1000)
            tally["undecided"] += 1
        if truth is Truth.OPEN:
            tally["false"] += bool(stuck)
        else:
            tally.update(dead=1, vast=truth is Truth.VAST, glance=bool(glance), stuck=bool(stuck))
    glances.sort()
    count, dead = len(glances), tally["dead"]
    times = glances[count // 2], glances[count * 99 // 100], glances[-1], max(finishes)
    cells = (
        game,
        dead,
        dead - tally["vast"],
        int(tally["vast"]),
        *(f"{tally[how] / dead:.1%}" if dead else "" for how in ("glance", "stuck")),
        tally["false"],
        f"{count:,}",
        f"{tally['undecided'] / count:.2%}",
        *(f"{time:.2f}" for time in times),
        f"{max(thorough):.0f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def known_cases() -> None:
    stuck = read_record(STREETS_24.read_bytes()).game.position
    start = opening(numbered_deal(VARIANTS["streets"], 1))
    late = reduce(apply, coach.play(start, quick=True).moves[:274], start)
    for name, position in (("Streets 24, stuck", stuck), ("Streets 1, coach's move 274", late)):
        print(
            f"{name}: {stuck_at_a_glance(position)} "
            f"in {milliseconds(stuck_at_a_glance, position):.2f} ms; "
            f"the search for a finish takes {milliseconds(finishing_moves, position):.2f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, help="a variant, and any house rules")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--limit", type=int, default=20_000, help="positions for the judge")
    options = parser.parse_args()
    known_cases()
    gc.freeze()
    print(f"| {HEADINGS} |\n{'|---' * len(HEADINGS.split('|'))}|")
    for game in options.games:
        numbers = range(options.first, options.first + options.deals)
        print(measure(game, numbers, options.limit), flush=True)


if __name__ == "__main__":
    main()

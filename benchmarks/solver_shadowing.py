"""How near honest players come to being taken for copiers, and how soon a copier is caught."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import median
from time import thread_time
from typing import NamedTuple

from app.engine.deals import numbered_deal
from app.engine.moves import Move, Stock
from app.engine.position import Position, apply, opening
from app.engine.variants import VARIANTS
from app.solver.shadowing import closeness, shadows_coach
from benchmarks.solver_players import INDEPENDENT, disguised, hasty_coach
from training.played import coach_game

FIRST_DEAL = 101  # the thresholds were chosen on other deals
# Games that build in suit leave the fewest choices, so they are the hardest test.
DEALS = dict.fromkeys(VARIANTS, 3) | {"forty-thieves": 20, "josephine": 8}


def fair_deals(key: str) -> Iterator[tuple[Position, Sequence[Move]]]:
    for number in count(FIRST_DEAL):
        position = opening(numbered_deal(VARIANTS[key], number))
        if (game := coach_game(key, number)).won:
            yield position, game.moves


class Catch(NamedTuple):
    share: float  # of the game's moves
    home: int  # the cards that a copier keeps by stopping one move sooner


def caught_at(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> Catch | None:
    """Where a check first calls the game a copy."""
    position = start
    for made, move in enumerate(line, 1):
        home, position = position.view.home, apply(position, move)
        checked = position.view.won or move is Stock.DRAW
        if checked and shadows_coach(start, line[:made], coach_line):
            return Catch(made / len(line), home)
    return None


def measure(keys: Sequence[str] = tuple(VARIANTS)) -> None:
    for key in keys:
        nearest, caught, slowest = defaultdict(list), defaultdict(list), 0.0
        for start, line in islice(fair_deals(key), DEALS[key]):
            for name, player in (INDEPENDENT | {"hasty coach": hasty_coach}).items():
                nearest[name].append(closeness(start, player(start), line))
            copies = {
                "exact": line,
                "disguised": disguised(start, line, Random(1)),
                "with three slips": disguised(start, line, Random(1), slips=3),
            }
            for name, copy in copies.items():
                caught[name].append(caught_at(start, copy, line))
            started = thread_time()
            shadows_coach(start, line, line)
            slowest = max(slowest, thread_time() - started)
        print(f"{key}, {DEALS[key]} fair deals. A check takes {1000 * slowest:.1f} ms at most")
        for name, scores in nearest.items():
            print(f"  {name}: nearest {max(scores):.2f}, {sum(s >= 1 for s in scores)} accused")
        for name, catches in caught.items():
            when = [catch.share for catch in catches if catch]
            kept = [catch.home for catch in catches if catch] or [0]
            print(
                f"  Copies {name}: {len(when)} caught, {when.count(1)} only on winning, "
                f"median {median(when or [1]):.0%} of the way, "
                f"with a median of {median(kept):g} cards home ({min(kept)} to {max(kept)})",
                flush=True,
            )

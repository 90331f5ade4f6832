"""How often hints and the review have something particular to say, and what saying it costs.

python -m benchmarks.reasons [--deals N] [--first N]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import mean
from time import process_time

from app.engine.deals import numbered_deal
from app.engine.moves import Move, Stock
from app.engine.position import Position, apply, opening
from app.engine.variants import VARIANTS
from app.engine.view import View
from app.reason import Reason
from app.solver.coach import advice_for, plan_of
from app.solver.encoding import decoded
from app.solver.explaining.contrast import why_better
from app.solver.explaining.plans import reason_for, reason_to_turn
from app.solver.explaining.tryout import Stop
from benchmarks.careless import careless_turn

GAMES = ("forty-thieves", "josephine", "streets", "indian", "number-ten")


@dataclass
class Tally:
    kinds: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)

    def add(self, reason: Reason, started: float) -> None:
        self.seconds.append(process_time() - started)
        self.kinds.update(_kinds(reason))

    def report(self, name: str) -> None:
        count, slow = len(self.seconds), sorted(self.seconds)[len(self.seconds) * 99 // 100]
        print(f"{count:,} {name}: mean {mean(self.seconds) * 1e3:.2f} ms, p99 {slow * 1e3:.2f} ms")
        for kind, times in self.kinds.most_common():
            print(f"  {times / count:6.1%}  {kind}")


def _kinds(reason: Reason) -> list[str]:
    parts = [part for part in vars(reason).values() if isinstance(part, Reason)]
    return [kind for part in parts for kind in _kinds(part)] or [type(reason).__name__]


def hinted_turns(position: Position, hints: Tally) -> Iterator[tuple[Position, list[Move]]]:
    """Follows the hints while there is a stock, and yields each turn with where it began."""
    start, line = position, []
    while position.stock and (advice := advice_for(view := position.view)).moves:
        move, started = decoded(advice.moves[0], view), process_time()
        if isinstance(move, Stock):
            hints.add(reason_to_turn(view, move), started)
        else:
            hints.add(reason_for(plan_of(view, advice)), started)
        line.append(move)
        position = apply(position, move)
        if position.view.unseen_count < view.unseen_count:
            yield start, line
            start, line = position, []


def _table(view: View, line: list[Move]) -> object:
    stop = Stop(view, line).view
    return sorted(stop.columns), stop.waste


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2, help="of each game")
    parser.add_argument("--first", type=int, default=1, help="the number of the first deal")
    options = parser.parse_args()
    hints, pairs, random = Tally(), Tally(), Random(1)
    for key in GAMES:
        for number in range(options.first, options.first + options.deals):
            for start, better in hinted_turns(opening(numbered_deal(VARIANTS[key], number)), hints):
                played = careless_turn(start, random)
                if _table(start.view, played) != _table(start.view, better):
                    started = process_time()
                    pairs.add(why_better(start.view, played, better), started)
    hints.report("hints")
    pairs.report("pairs of turns")


if __name__ == "__main__":
    main()

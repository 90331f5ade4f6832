"""Are the chances true? Sets them beside the results of the coach's games."""

import argparse
from math import sqrt

import numpy as np

from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.solver import search
from app.solver.chances import chance
from benchmarks.solver import COACH_DEALS, MAIN_COACH_DEALS
from training.played import coach_game, turns_met

FIFTHS = 5


def measure(key: str) -> None:
    deals = MAIN_COACH_DEALS if key == FORTY_THIEVES.key else COACH_DEALS
    rows = []
    for number in range(1, deals + 1):
        won = coach_game(key, number).won
        rows += [(number, chance(view), won) for view in turns_met(key, number)]
    numbers, said, results = np.array(rows).T
    skill = 1 - np.mean((said - results) ** 2) / max(results.var(), 1e-9)
    print(f"{key}, deals 1–{deals}: {len(rows):,} turns, Brier skill {skill:.2f}")
    by_chance = np.minimum(said * FIFTHS, FIFTHS - 1).astype(int)
    by_count = said.argsort(kind="stable").argsort() * FIFTHS // len(said)
    for name, fifths in (("of the scale", by_chance), ("of the turns", by_count)):
        print(f"  Fifths {name}:")
        for fifth in np.unique(fifths):
            held = fifths == fifth
            gaps = (results - said)[held]
            # The turns of one deal share a result, so the error is reckoned by deals.
            by_deal = np.bincount(numbers[held].astype(int), gaps - gaps.mean())
            met = len(np.unique(numbers[held]))
            least = sqrt(np.mean(said[held] * (1 - said[held])) / met)
            error = max(sqrt(np.sum(by_deal**2)) / len(gaps), least)
            print(
                f"    said {said[held].mean():6.1%}, won {results[held].mean():6.1%} in {met:4} "
                f"deals: {100 * gaps.mean():+5.1f} points, {gaps.mean() / max(error, 1e-9):+.1f} "
                "standard errors",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chances", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=[*VARIANTS], metavar="KEY")
    keys = parser.parse_args().games
    search.warm_up()
    for key in keys:
        measure(key)


if __name__ == "__main__":
    main()

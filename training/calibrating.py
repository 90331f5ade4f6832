"""Fits each game's curve, from the judge's log-odds to how often the coach really wins."""

import argparse
import json

import numpy as np
from numpy.typing import NDArray

from app.engine.rules import Build
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.solver.chances import is_all_in_view, judged
from app.solver.curves import CURVES_FILE, terms
from training.played import coach_game, turns_met

FIRST_DEAL = 100_001  # far from the deals that are reported
DEALS = {
    FORTY_THIEVES.key: 500,
    "josephine": 60,
    "limited": 150,
    "streets": 120,
    "maria": 180,
    "sixty-thieves": 200,
}
OTHER_DEALS = 25
UNCORRECTED = np.array([1.0, 0, 0, 0, 0])
# A game has few deals of its own, so its curve is drawn towards that of its whole family.
FAMILY_PULL, GAME_PULL = np.array([2, 2, 1, 0.2, 0.2]), np.array([20, 20, 10, 4, 4])
TURNS_A_DEAL = 3  # the turns of one deal share a result, so this many count as one

Numbers = NDArray[np.float64]


def sample(key: str) -> Numbers:
    """A row for each turn: its terms, and then whether the game was won."""
    rows = []
    for number in range(FIRST_DEAL, FIRST_DEAL + DEALS.get(key, OTHER_DEALS)):
        won = coach_game(key, number).won
        views = (view for view in turns_met(key, number) if not is_all_in_view(view))
        rows += [(*terms(view, judged(view)), won) for view in views]
    return np.array(rows)


def fitted(rows: Numbers, towards: Numbers, pull: Numbers) -> Numbers:
    """Logistic regression, by Newton's method."""
    facts, won, curve = rows[:, :-1], rows[:, -1], towards.copy()
    for _ in range(50):
        chances = 1 / (1 + np.exp(-facts @ curve))
        slope = facts.T @ (chances - won) / TURNS_A_DEAL + pull * (curve - towards)
        bend = (facts.T * chances * (1 - chances)) @ facts / TURNS_A_DEAL + np.diag(pull)
        curve -= np.linalg.solve(bend, slope) / 2
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.calibrating", description=__doc__)
    parser.parse_args()
    curves = {}
    for in_suit in (True, False):
        keys = [key for key in VARIANTS if (VARIANTS[key].rules.build is Build.SUIT) == in_suit]
        samples = {key: sample(key) for key in keys}
        family = fitted(np.concatenate(list(samples.values())), UNCORRECTED, FAMILY_PULL)
        for key, rows in samples.items():
            curves[key] = fitted(rows, family, GAME_PULL).round(3).tolist()
    lines = (f"  {json.dumps(key)}: {json.dumps(curves[key])}" for key in VARIANTS)
    CURVES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

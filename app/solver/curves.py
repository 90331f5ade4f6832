"""From the judge's log-odds to the coach's chance of winning.

The judge learns from a quicker player than the coach, and from several games at once. So each game
has a curve that corrects it, fitted by `python -m training.calibrating`.
"""

import json
from functools import cache
from math import exp, log
from pathlib import Path

from app.engine.rules import Build, Rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.view import View

CURVES_FILE = Path(__file__).with_name("curves.json")
SUREST = 0.999  # until the game is decided


def terms(view: View, judged: float) -> tuple[float, ...]:
    """A curve has a weight for each."""
    to_come = min(1, view.stock / max(view.rules.stock_size, 1))
    return judged, judged * to_come, 1, to_come**0.5, to_come


def calibrated(view: View, judged: float) -> float:
    like = FORTY_THIEVES if view.rules.build is Build.SUIT else VARIANTS["streets"]
    curve = _curves().get(view.rules) or _curves()[like.rules]
    return chance_of(
        sum(weight * term for weight, term in zip(curve, terms(view, judged), strict=True))
    )


def is_rough(rules: Rules) -> bool:
    return rules not in _curves()


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))


def chance_of(odds: float) -> float:
    surest = log_odds(SUREST)
    return round(1 / (1 + exp(-min(max(odds, -surest), surest))), 3)


@cache
def _curves() -> dict[Rules, list[float]]:
    fitted = json.loads(CURVES_FILE.read_text(encoding="utf-8"))
    return {VARIANTS[key].rules: curve for key, curve in fitted.items()}

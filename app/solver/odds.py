"""How often each game is won, as last measured by `python -m benchmarks.solver --write`."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ODDS_FILE = Path(__file__).with_name("odds.json")
_NEARLY_ALL = 0.97


@dataclass(frozen=True, slots=True)
class Odds:
    """Both samples are the numbered deals from 1 up."""

    solver_deals: int
    solver_wins: int  # proven winnable; some of the other deals are winnable too
    solver_seconds: float  # of CPU time allowed for each deal
    coach_deals: int
    coach_wins: int


@cache
def odds(variant_key: str) -> Odds:
    return Odds(**json.loads(ODDS_FILE.read_text(encoding="utf-8"))[variant_key])


def hard_deals_are_rare(variant_key: str) -> bool:
    """The coach loses so few deals that a search for one would take minutes."""
    measured = odds(variant_key)
    return measured.coach_wins > _NEARLY_ALL * measured.coach_deals

"""An exercise as its game's row holds it, so that the game outlives any change to the exercise."""

import json
from typing import Any

from app.domain.exercises import GOALS, Exercise
from app.engine.cards import Card, parse_card
from app.engine.deals import Deal
from app.engine.moves import parse_move


def written(exercise: Exercise, *, led: bool) -> str:
    facts = {
        name: {"card": str(fact)} if isinstance(fact, Card) else fact
        for name, fact in vars(exercise.goal).items()
    }
    goal, solution = type(exercise.goal).__name__, " ".join(map(str, exercise.solution))
    return json.dumps(
        {"key": exercise.key, "goal": goal, "facts": facts, "solution": solution, "led": led}
    )


def read(text: str, deal: Deal) -> tuple[Exercise, bool]:
    """The exercise, and whether its solution is being shown."""
    kept = json.loads(text)
    goal = GOALS[kept["goal"]](**{name: _fact(fact) for name, fact in kept["facts"].items()})
    solution = tuple(map(parse_move, kept["solution"].split()))
    return Exercise(kept["key"], deal, goal, solution), kept["led"]


def key_in(text: str) -> str:
    return str(json.loads(text)["key"])


def _fact(kept: Any) -> object:
    if isinstance(kept, dict):
        return parse_card(kept["card"])
    return tuple(kept) if isinstance(kept, list) else kept

"""The coach's games of numbered deals. Each takes a second or two, so they are kept in a temporary
folder for as long as the coach is unchanged. Several runs can share the work."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import gettempdir

from app.engine.deals import numbered_deal
from app.engine.moves import parse_move
from app.engine.position import Position, opening
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.view import View
from app.solver import coach, versions
from app.solver.results import CoachGame
from app.solver.review.turns import turns_of

FOLDER = Path(gettempdir(), "forty-thieves-coach-games", versions.COACH)
MAIN_STRIDE, STRIDE = 10, 20


def start_of(key: str, number: int) -> Position:
    return opening(numbered_deal(VARIANTS[key], number))


def coach_game(key: str, number: int) -> CoachGame:
    path = FOLDER / f"{key}-{number}.json"
    if not path.exists():
        game = coach.play(start_of(key, number))
        FOLDER.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_text(
            json.dumps([list(map(str, game.moves)), game.won, game.home, game.seconds])
        )
        draft.replace(path)
    moves, *result = json.loads(path.read_text())
    return CoachGame(tuple(map(parse_move, moves)), *result)


def turns_met(key: str, number: int) -> Iterator[View]:
    """What the coach saw as its turns began. They are so alike that an even sample is enough."""
    turns = turns_of(start_of(key, number), coach_game(key, number).moves)
    stride = MAIN_STRIDE if key == FORTY_THIEVES.key else STRIDE
    return (turn.view for turn in turns[number % stride :: stride])

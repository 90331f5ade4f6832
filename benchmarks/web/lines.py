"""Real games for the benchmark's players to follow: the coach's, won and lost."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError
from app.engine.game import Game
from app.engine.moves import Transfer
from app.engine.position import apply
from app.engine.variants import FORTY_THIEVES, Variant
from training.played import coach_game

GAMES = 48


class Line(NamedTuple):
    number: str
    moves: list[str]
    end: Game
    log: str


@cache
def coached_lines(games: int = GAMES) -> list[Line]:
    return [coached_line(FORTY_THIEVES, number) for number in range(1, games + 1)]


def coached_line(variant: Variant, number: int) -> Line:
    """The coach's moves, less those that the page's auto-play has already made."""
    game = Game.start(numbered_deal(variant, number))
    coached, moves, log = game.position, [], ""
    for move in coach_game(variant.key, number).moves:
        same_card = not isinstance(move, Transfer) or (
            coached.view.card_moved_by(move) is game.view.card_moved_by(move)
        )
        coached = apply(coached, move)
        if same_card:
            with suppress(IllegalMoveError):
                game = game.play(move, auto_play=True, auto_finish=True)
                moves.append(str(move))
                log += f"{game.entry} "
    return Line(str(number), moves, game, log)

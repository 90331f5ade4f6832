"""A short line of moves, each with the view that it is played in; and a review's advice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from app.engine import steps
from app.engine.deals import Deal
from app.engine.game import Game
from app.engine.moves import Move, parse_move
from app.engine.position import Position, apply, opening
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.store.values import StoredGame


class Played(NamedTuple):
    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Advice:
    """For a game that tries a moment again, while it keeps to the better line."""

    played: tuple[Move, ...]  # the first time
    to_come: list[Played]  # what is left of the better line: nothing, just after its last move


def played_out(position: Position, line: Sequence[Move]) -> list[Played]:
    """It stops with the first move that shows a new card, so no view holds one."""
    found, unseen = [], position.view.unseen_count
    for move in line:
        if position.view.unseen_count < unseen:
            break
        found.append(Played(position.view, move))
        position = apply(position, move)
    return found


def advice_for(stored: StoredGame) -> Advice | None:
    """It goes by the position, so a run may be carried at once or card by card."""
    origin, game = stored.origin, stored.game
    if origin is None or not origin.better:
        return None
    left_at, end = _route(game.deal, origin.better)
    played = tuple(map(parse_move, origin.played))
    if game.position in left_at:
        return Advice(played, played_out(game.position, left_at[game.position]))
    return Advice(played, []) if end in _passed_in_last_step(game) else None


@lru_cache(maxsize=64)
def _route(deal: Deal, better: tuple[str, ...]) -> tuple[dict[Position, list[Move]], Position]:
    """The moves that are left at each position of a line, and where it ends."""
    position = opening(deal)
    line = [move for _view, move in played_out(position, list(map(parse_move, better)))]
    left_at = {}
    for index, move in enumerate(line):
        singles = single_moves(position.view, move)
        for done, single in enumerate(singles):
            left_at[position] = [*(singles[done:] if done else [move]), *line[index + 1 :]]
            position = apply(position, single)
    return left_at, position


def _passed_in_last_step(game: Game) -> list[Position]:
    """Automatic moves may have followed the player's own."""
    if not game.done:
        return []
    _, last = steps.pop(game.done)
    before = steps.unwind(game.position, last)
    return list(accumulate(steps.moves_of(last), apply, initial=before))[1:]

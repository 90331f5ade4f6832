"""A short line of moves, each with the view that it is played in; and a review's advice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.moves import Move, parse_move
from app.engine.position import Position, apply, opening
from app.engine.view import View
from app.store.values import StoredGame


class Played(NamedTuple):
    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Advice:
    """For a game that tries a moment again, while it keeps to the better line."""

    played: tuple[Move, ...]  # the first time
    to_come: list[Played]  # what is left of the better line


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
    origin, game = stored.origin, stored.game
    if origin is None or game.moves >= len(origin.better):
        return None
    better, start = tuple(map(parse_move, origin.better)), opening(game.deal)
    if tuple(game.line) != better[: game.moves] or game.view.unseen_count < start.view.unseen_count:
        return None
    to_come = played_out(game.position, better[game.moves :])
    return Advice(tuple(map(parse_move, origin.played)), to_come)

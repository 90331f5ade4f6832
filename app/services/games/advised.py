"""A short line of moves, each with the view that it is played in; and a review's advice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import accumulate
from typing import NamedTuple, TypeVar

from app.engine import steps
from app.engine.deals import Deal
from app.engine.game import Game
from app.engine.moves import Column, Move, Transfer, parse_move
from app.engine.position import Position, apply, opening
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.store.values import StoredGame

T = TypeVar("T")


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


def moves_left(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, list[Move]]]:
    """Each position on a line, those within a shortcut too, with the moves that follow it."""
    for index, move in enumerate(line):
        singles = single_moves(position.view, move)
        for done, single in enumerate(singles):
            yield position, [*(singles[done:] if done else [move]), *line[index + 1 :]]
            position = apply(position, single)


def advice_for(stored: StoredGame) -> Advice | None:
    """It goes by the position, in any order of the columns. So a run may be carried at once or card
    by card, and any empty column will do."""
    origin, game = stored.origin, stored.game
    if origin is None or not origin.better:
        return None
    left_at, end = _route(game.deal, origin.better)
    played = tuple(map(parse_move, origin.played))
    if found := left_at.get(_in_any_order(game.position)):
        return Advice(played, played_out(game.position, _as_from(game.position, *found)))
    return Advice(played, []) if end in map(_in_any_order, _passed_in_last_step(game)) else None


class _Left(NamedTuple):
    position: Position
    moves: list[Move]


@lru_cache(maxsize=64)
def _route(deal: Deal, better: tuple[str, ...]) -> tuple[dict[Position, _Left], Position]:
    """The moves that are left at each position of a line, and where it ends."""
    start = opening(deal)
    line = [move for _view, move in played_out(start, list(map(parse_move, better)))]
    left_at = {_in_any_order(at): _Left(at, rest) for at, rest in moves_left(start, line)}
    return left_at, _in_any_order(reduce(apply, line, start))


def _column_order(position: Position) -> list[int]:
    piles = list(zip(position.face_down, position.columns, strict=True))
    return sorted(range(len(piles)), key=piles.__getitem__)


def _in_any_order(position: Position) -> Position:
    order = _column_order(position)
    return replace(
        position,
        columns=tuple(position.columns[index] for index in order),
        face_down=tuple(position.face_down[index] for index in order),
    )


def _as_from(here: Position, there: Position, line: list[Move]) -> list[Move]:
    """A line from `there`, for a position that has the same columns in another order."""
    place = dict(zip(_column_order(there), _column_order(here), strict=True))

    def moved(pile: T) -> T | Column:
        return Column(place[pile.index]) if isinstance(pile, Column) else pile

    return [
        Transfer(moved(move.source), moved(move.target), move.count)
        if isinstance(move, Transfer)
        else move
        for move in line
    ]


def _passed_in_last_step(game: Game) -> list[Position]:
    """Automatic moves may have followed the player's own."""
    if not game.done:
        return []
    _, last = steps.pop(game.done)
    before = steps.unwind(game.position, last)
    return list(accumulate(steps.moves_of(last), apply, initial=before))[1:]

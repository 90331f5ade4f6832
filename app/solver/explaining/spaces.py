"""Finds what is wrong with the use that a played line makes of empty columns.

The better line is shown beside the reason, so what is said depends on its own use of them.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from app.engine.cards import KING, Card
from app.engine.moves import Column
from app.solver.explaining import differences as d
from app.solver.explaining.needs import has_place, tops
from app.solver.explaining.tryout import Step, Stop

_LATE = 8  # cards left to draw


def spent_spaces(played: Stop, better: Stop) -> Iterator[tuple[float, d.Fault]]:
    spent, wiser = _in_spaces(played), _in_spaces(better)
    visits = [step for step in better.steps if step.fills_space]
    others = [step for step in visits if step.card not in spent]
    staying = [step for step in others if step.card in wiser]
    for card in spent:
        can_leave = card in tops(played.view) and has_place(played.view, card)
        weight = (1.5 if can_leave else 6) / (1 + len(played.spaces) / 2)
        need = _first_need(played, better, card)
        if spent[card] <= wiser[card] or any(step.card == card for step in visits):
            if need:
                yield weight + 1, d.FilledTooSoon(card, need.card, need.move.count > 1)
        elif need and better.is_combination(played):
            yield weight + 1, d.NeededRoom(card, _took_only_space(played, card), need.card)
        elif others and not played.spaces and (column := _regained(better, others[0])):
            yield weight + bool(need), d.SpaceWouldReturn(card, others[0].card, column)
        elif need and not staying:
            yield weight + 1, d.NeededRoom(card, _took_only_space(played, card), need.card)
        elif others:
            # Of the cards that the better line puts in a space, one that stays there tells most.
            yield weight + 1 if need else weight * 0.7, _misspent(card, (staying or others)[0])
        elif len(better.spaces) > len(played.spaces) and not _fills_it_too(played, visits, card):
            yield weight + (card.rank == KING), _better_empty(played, visits, card)


def _in_spaces(stop: Stop) -> Counter[Card]:
    """The cards that the line leaves at the foot of a column, and that were not at one before."""
    now, before = (
        Counter(
            column[0]
            for column, hidden in zip(view.columns, view.face_down, strict=True)
            if column and not hidden
        )
        for view in (stop.view, stop.start)
    )
    return now - before


def _first_need(played: Stop, better: Stop, card: Card) -> Step | None:
    """The better line's first step through an empty column, if the card leaves it short of room."""
    uses = [step for step in better.steps if step.needs_room]
    first = list(takewhile(lambda step: step.card != card, uses))
    if better.start.is_ending and len(first) > 1:
        return first[0]
    if played.spaces or not first:
        return None
    is_needed = first[0].is_shortcut or (better.is_combination(played) and len(uses) > 1)
    return first[0] if is_needed else None


def _took_only_space(played: Stop, card: Card) -> bool:
    feet = [played.view.columns[index][:1] for index in played.start.empty_columns()]
    return feet == [(card,)] and not played.spaces


def _regained(better: Stop, visit: Step) -> Column | None:
    """A column that is emptied after this step, and stays empty."""
    later = takewhile(lambda step: step is not visit, reversed(better.steps))
    emptied = [step.move.source for step in later if step.makes_space]
    return next((column for column in map(Column, better.spaces) if column in emptied), None)


def _misspent(card: Card, visit: Step) -> d.Fault:
    beneath = visit.uncovered
    if beneath and beneath not in (card, visit.card):
        return d.SpaceWouldUncover(card, visit.card, beneath)
    return d.MisspentSpace(card, visit.card)


def _fills_it_too(played: Stop, visits: list[Step], card: Card) -> bool:
    """Whether the better line puts something in the very column that this card took."""
    taken = [Column(i) for i, column in enumerate(played.view.columns) if column[:1] == (card,)]
    return any(step.move.target in taken for step in visits)


def _better_empty(played: Stop, visits: list[Step], card: Card) -> d.Fault:
    if late := _needed_late(played, card):
        return late
    if card.rank == KING and all(step.card.rank != KING for step in visits):
        return d.KingInSpace(card)
    return d.FilledSpace(card)


def _needed_late(played: Stop, card: Card) -> d.Fault | None:
    """With few cards to come, the table itself shows what the last empty column is wanted for."""
    start, view = played.start, played.view
    if played.spaces or start.stock > _LATE or start.redeals_left:
        return None
    stuck = [
        (played.cover(index, depth), index, buried)
        for index, column in enumerate(start.columns)
        for depth, buried in enumerate(column[:-1])
        if played.cover(index, depth) > 0
        and buried != card
        and all(table.foundation_for(buried) is not None for table in (start, view))
        and not has_place(view, view.columns[index][-1])
    ]
    if stuck:
        _, index, buried = min(stuck)
        return d.RoomToDigColumn(card, buried, Column(index))
    if view.waste[1:] and not (view.waste_is_open or has_place(view, view.waste[-1])):
        return d.RoomToDigWaste(card, len(view.waste))
    return None

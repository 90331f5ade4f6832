"""Finds the harm that a played line does and a better one avoids.

Each fault has a weight, on the scale of `gains`: a card left in the waste is worth about 4.
"""

from collections import Counter
from collections.abc import Iterator

from app.engine.cards import KING, Card
from app.engine.moves import Column
from app.solver import differences as d
from app.solver.prospects import (
    Whereabouts,
    guest_for,
    has_place,
    is_pressing,
    tops,
    urgency,
    wait,
)
from app.solver.tryout import Stop

Weighed = Iterator[tuple[float, d.Fault]]


def faults(played: Stop, better: Stop) -> Weighed:
    yield from _spent_spaces(played, better)
    yield from _sent_home(played, better)
    for index, kept in enumerate(played.kept):
        if kept and played.added(index):
            yield from _burials(played, better, index)
            yield from _hasty_builds(played, better, index)


def _spent_spaces(played: Stop, better: Stop) -> Weighed:
    spent, wiser = _in_spaces(played), _in_spaces(better)
    used = [step.card for step in better.steps if step.fills_space and step.card not in spent]
    # Of the cards that the better line puts in a space, one that stays there tells most.
    other = next((card for card in used if card in wiser), used[0] if used else None)
    for card in spent - wiser:
        can_leave = card in tops(played.view) and has_place(played.view, card)
        weight = (1.5 if can_leave else 6) / (1 + len(played.spaces) / 2)
        if len(better.spaces) > len(played.spaces) and not (other and better.is_ending):
            if card.rank == KING:
                yield weight + 1, d.KingInSpace(card)
            else:
                yield weight, d.FilledSpace(card)
        elif other:
            yield weight * 0.7, d.MisspentSpace(card, other)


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


def _sent_home(played: Stop, better: Stop) -> Weighed:
    start = played.start
    in_play = [*start.waste, *(card for column in start.columns for card in column)]
    for card in filter(played.is_home, in_play):
        if guest := _guest_of(card, better, played):
            yield 4.5, d.SentHostHome(card, guest)
        if better.is_home(card):
            continue
        for twin in in_play:
            if twin == card and better.is_home(twin) and not played.is_home(twin):
                yield from _wrong_twin(played, card, twin)
        kept = played.home[card] > better.home[card] and card in tops(better.view)
        if kept and card not in tops(played.view) and (wanted := guest_for(better.view, card)):
            weight = 3 if wanted[1] is Whereabouts.WASTE else 2.5
            yield weight, d.SentPlaceHome(card, *wanted)


def _guest_of(host: Card, better: Stop, played: Stop) -> Card | None:
    """A card that the better line puts on this one, and that the played line leaves stuck."""
    for step in better.steps:
        if step.host is host and not played.is_home(step.card):
            return None if has_place(played.view, step.card) else step.card
    return None


def _wrong_twin(played: Stop, card: Card, twin: Card) -> Weighed:
    column = played.first_column_of(twin)
    if column != played.first_column_of(card):
        yield 5, d.WrongTwin(card, column) if column else d.WrongTwinForWaste(card)


def _burials(played: Stop, better: Stop, index: int) -> Weighed:
    view, card = played.view, played.added(index)[0]
    for depth, buried in enumerate(view.columns[index][: played.kept[index]]):
        cover, at_first = played.cover(index, depth), len(played.start.columns[index]) - depth - 1
        if cover <= max(at_first, better.cover(index, depth)) or not is_pressing(view, buried):
            continue
        next_home = not wait(view, buried)
        if next_home or buried.rank < card.rank:
            weight = 1 + 5 * urgency(view, buried) * 0.75**at_first
            if has_place(view, view.columns[index][-1]) and cover == at_first + 1:
                weight /= 2
            yield weight, d.Buried(card, buried, Column(index), next_home)


def _hasty_builds(played: Stop, better: Stop, index: int) -> Weighed:
    card, onto = played.added(index)[0], played.view.columns[index][played.kept[index] - 1]
    if better.kept[index] == played.kept[index] and any(card is c for c in better.added(index)):
        return
    for number, step in enumerate(better.steps):
        weight = 1.5 + 2 * 0.9**number  # what the better line does first, it needs most
        if step.host is onto:
            if step.card is not card:
                yield weight, d.TookPlace(card, onto, step.card, step.card == card)
            return
        if any(onto is moved for moved in step.cards):
            if not played.view.rules.runs or step.goes_home:
                yield weight, d.Blocked(card, onto)
            return

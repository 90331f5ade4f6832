"""Finds the harm that a played line does and a better one avoids.

Each fault has a weight, on the scale of `gains`: a card left in the waste is worth about 4.
"""

from collections.abc import Iterator

from app.engine.cards import KING, Card
from app.engine.moves import Column
from app.solver.explaining import differences as d
from app.solver.explaining.needs import (
    LOW,
    Whereabouts,
    guest_for,
    has_place,
    held_up_by,
    tops,
    urgency,
    wait,
)
from app.solver.explaining.spaces import spent_spaces
from app.solver.explaining.tryout import Step, Stop

Weighed = Iterator[tuple[float, d.Fault]]

# A low card is needed soon if no more than these must go home before it.
_SOON = 2


def faults(played: Stop, better: Stop) -> Weighed:
    """The first steps count most, as the player sees the table from which they were made."""
    for weight, fault in _faults(played, better):
        yield weight * (0.4 + 0.6 * 0.75 ** played.last_move_of(fault.card)), fault


def _faults(played: Stop, better: Stop) -> Weighed:
    yield from spent_spaces(played, better)
    yield from _sent_home(played, better)
    for index, kept in enumerate(played.kept):
        if kept and played.added(index):
            yield from _burials(played, better, index)
            yield from _hasty_builds(played, better, index)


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
        if played.home[card] > better.home[card] and card in tops(better.view):
            yield from _needed_in_play(played, better, card)


def _needed_in_play(played: Stop, better: Stop, card: Card) -> Weighed:
    if wanted := guest_for(better.view, card):
        weight = 3 if wanted[1] is Whereabouts.WASTE else 2.5
        yield (
            weight / (2 if has_place(played.view, wanted[0]) else 1),
            d.SentPlaceHome(card, *wanted),
        )
    twin_is_out = played.home[card] < played.view.rules.decks
    if twin_is_out and played.view.foundation_for(card) is None:
        yield 1.5, d.TookTwinsTurn(card)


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
    view, card, column = played.view, played.added(index)[0], Column(index)
    kept, at_first = played.kept[index], len(played.start.columns[index])
    if len(view.columns[index]) <= max(at_first, len(better.view.columns[index])):
        return
    if _builds(better, card, onto := view.columns[index][kept - 1]):
        return
    # One card that can move on again does little harm.
    can_leave = len(played.added(index)) == 1 and has_place(view, card)
    scale = 0.5 if can_leave else 1
    beneath = view.columns[index][:kept]
    # A twin of either card would make the sentence a riddle.
    distinct = tuple(other for other in beneath if other is onto or other not in (card, onto))
    if buried := held_up_by(view, card, distinct):
        weight = scale * (1 + 5 * urgency(view, buried) * 0.75 ** beneath[::-1].index(buried))
        need = _need(played, card, buried)
        if need is d.Need.LOW and wait(view, buried) > _SOON:
            depth = next(depth for depth, other in enumerate(beneath) if other is buried)
            yield weight, d.BuriedEarly(card, onto, buried, column, played.cover(index, depth))
        elif buried is not onto:
            weight /= 2 if need is d.Need.NEXT_BY_THEN else 1
            yield weight, d.Buried(card, onto, buried, column, need)
        elif need is d.Need.NEXT:
            yield weight, d.Covered(card, onto)
    if count := view.height(index) - view.run_length(index):
        yield (1.2 + 0.1 * count) * scale, d.Cluttered(card, column, count)
    if played.start.height(index) == kept <= 2 and beneath[0].rank != KING:
        yield 1.6 * scale / kept, d.Lengthened(card, column, kept)


def _builds(line: Stop, card: Card, onto: Card) -> bool:
    """Whether it ever puts such a card on this very one."""
    return any(step.card == card and step.host is onto for step in line.steps)


def _need(played: Stop, card: Card, buried: Card) -> d.Need:
    if played.start.foundation_for(buried) is not None:
        return d.Need.NEXT
    return d.Need.LOW if buried.rank <= min(LOW, card.rank - 1) else d.Need.NEXT_BY_THEN


def _hasty_builds(played: Stop, better: Stop, index: int) -> Weighed:
    card, onto = played.added(index)[0], played.view.columns[index][played.kept[index] - 1]
    if better.kept[index] == played.kept[index] and any(card is c for c in better.added(index)):
        return
    for number, step in enumerate(better.steps):
        weight = 1.5 + 2 * 0.9**number  # what the better line does first, it needs most
        if step.host is onto:
            if not any(later.card is card and later.host is onto for later in better.steps):
                yield weight, d.TookPlace(card, onto, step.card, step.card == card)
            return
        if any(onto is moved for moved in step.cards):
            if not step.goes_home and _builds(better, card, onto):
                yield weight, d.BuiltTooSoon(card, onto)
            elif blocked := _blocked(step, card, onto, Column(index)):
                yield weight, blocked
            return


def _blocked(step: Step, card: Card, onto: Card, column: Column) -> d.Blocked | None:
    """What the better line gains by this step, which moves `onto`."""
    if step.goes_home:
        return d.BlockedFromHome(card, onto)
    if step.view.rules.runs or step.move.source != column:
        return None
    if beneath := step.uncovered:
        is_distinct = beneath not in (card, onto)
        return d.BlockedFromUncovering(card, onto, beneath) if is_distinct else None
    if step.view.face_down[column.index]:
        return d.BlockedFromTurning(card, onto)
    return d.BlockedFromEmptying(card, onto, column) if step.makes_space else None

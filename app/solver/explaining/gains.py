"""Finds what a better line achieves and the played one does not, each with a weight.

The weights say how much such a thing usually matters. What the player can still do after the
draw weighs little, and what the draw puts out of reach weighs much.
"""

from collections import Counter
from collections.abc import Iterator

from app.engine.cards import Card
from app.engine.moves import Column, Foundation
from app.engine.view import View
from app.solver.explaining import differences as d
from app.solver.explaining.needs import (
    guest_for,
    has_place,
    is_pressing,
    tops,
    unseen_with_a_place,
    urgency,
    wait,
)
from app.solver.explaining.tryout import Stop

Weighed = Iterator[tuple[float, d.Gain]]

# Fewer places than these more for the next card, or less than half as many again, convince nobody.
_CLEARLY_MORE = 4


def gains(played: Stop, better: Stop) -> Weighed:
    for find in (_waste, _spaces, _turning, _digging, _hosts, _places, _home, _runs):
        yield from find(played, better)


def _waste(played: Stop, better: Stop) -> Weighed:
    count = len(played.view.waste) - len(better.view.waste)
    if count <= 0:
        return
    view = played.view
    left = Counter(view.waste) - Counter(better.view.waste)
    card = max(left, key=lambda card: urgency(view, card))
    weight = 2 + 2 * count + 3 * urgency(view, card)
    if not played.draws or view.waste_is_open:
        yield weight / 2, d.PlaysFromWaste(count, card)
    elif count > 1:
        yield weight, d.PlaysFromWaste(count, card)
    else:
        yield weight, _saving(better, view.waste[-1])


def _saving(better: Stop, card: Card) -> d.Saves:
    step = next((s for s in better.steps if s.card is card and not s.goes_home), None)
    if step is None or better.is_home(card):
        return d.SavesHome(card)
    if step.host:
        return d.SavesOnto(card, step.host, step.host not in tops(better.start))
    return d.SavesToSpace(card)


def _spaces(played: Stop, better: Stop) -> Weighed:
    count, against = len(better.spaces), len(played.spaces)
    emptied = [i for i in better.spaces if i not in played.spaces and better.start.height(i)]
    if count > against:
        weight = 6 * (count - against) ** 0.5 / (1 + against / 2)
        for index in emptied:
            column = played.view.columns[index]
            is_easy = len(column) == 1 and has_place(played.view, column[0])
            yield weight / (2 if is_easy else 1), d.MoreSpace(Column(index))
        if not emptied:
            yield weight / 3, d.KeepsSpace(count, against)
    for index in range(len(better.kept)):
        left = better.view.height(index)
        shorter = left < min(played.view.height(index), better.start.height(index))
        if shorter and left in (1, 2) and not better.view.face_down[index]:
            yield 2 / left, d.NearlyEmpties(Column(index), left)


def _turning(played: Stop, better: Stop) -> Weighed:
    for column in better.turned:
        if column not in played.turned:
            yield 1.5 if played.turned else 4, d.TurnsUpCard(column)


def _digging(played: Stop, better: Stop) -> Weighed:
    for index, column in enumerate(better.start.columns):
        for depth, card in enumerate(column[:-1]):
            cover, against = better.cover(index, depth), played.cover(index, depth)
            if cover < min(against, len(column) - depth - 1) and against > 0:
                yield from _reaching(played, better, card, Column(index), (cover, against))


def _reaching(
    played: Stop, better: Stop, card: Card, column: Column, covers: tuple[int, int]
) -> Weighed:
    (cover, against), view = covers, better.view
    # With a twin in play, this card is missed less.
    need = urgency(played.view, card) / (2 if card in tops(played.view) else 1)
    if better.is_home(card):
        if better.home[card] > played.home[card]:
            yield 2 + 3.5 * need, d.DigsOutForHome(card, column)
    elif any(card is top for top in tops(view)):
        if is_pressing(view, card) and not _kept_from_home(better, card):
            yield 1.2 + 3.5 * need, d.FreesNeeded(card, column, not wait(view, card))
    elif cover > 0 and is_pressing(view, card):
        yield 0.8 + 3 * need / cover, d.DigsTowards(card, column, cover, against)


def _kept_from_home(line: Stop, card: Card) -> bool:
    """Whether it puts the card in a column when it could be home: that is not why it was freed."""
    moves = (step for step in line.steps if step.card is card and not step.goes_home)
    return any(
        isinstance(step.move.source, Foundation) or step.view.foundation_for(card) is not None
        for step in moves
    )


def _hosts(played: Stop, better: Stop) -> Weighed:
    if played.turned:
        return
    for card in tops(better.view):
        wanted = card not in tops(played.view) and guest_for(better.view, card)
        if wanted and not has_place(played.view, wanted[0]) and wanted[0] not in tops(played.view):
            weight = 1.6 if wanted[0] in better.view.waste[-2:] else 1
            yield weight, d.LeavesPlace(card, *wanted)


def _places(played: Stop, better: Stop) -> Weighed:
    """Only where the next card is a matter of chance, and no empty column would take it."""
    start = better.start
    if not start.stock or start.remembered:
        return
    if not any(stop.spaces or stop.turned for stop in (played, better)):
        count, against = unseen_with_a_place(better.view), unseen_with_a_place(played.view)
        if count >= max(against + _CLEARLY_MORE, against * 1.5):
            yield (
                0.5 + 20 * (count - against) / (start.unseen_count + 10),
                d.MorePlaces(count, against),
            )


def _home(played: Stop, better: Stop) -> Weighed:
    count = better.view.home - played.view.home
    if count > 0:
        yield min(0.8 + 0.5 * count, 4), d.MoreHome(count, min(better.home - played.home))


def _runs(played: Stop, better: Stop) -> Weighed:
    (count, card), (against, _) = _longest_run(better.view), _longest_run(played.view)
    if card and count > max(against, 2):
        yield (
            (0.8 if better.view.rules.runs else 0.5) + count / 8,
            d.LongerRun(card, count),
        )
    fits = better.view.rules.fits
    for index, column in enumerate(better.start.columns):
        for depth in range(max(better.kept[index], 1), played.kept[index]):
            card, onto = column[depth], _beneath(better.view, column[depth])
            if onto and fits(card, onto) and not fits(card, column[depth - 1]):
                yield 1.1, d.Tidies(card, onto, Column(index))


def _longest_run(view: View) -> tuple[int, Card | None]:
    runs = [
        (view.run_length(index), column[-view.run_length(index)])
        for index, column in enumerate(view.columns)
        if column
    ]
    return max(runs) if runs else (0, None)


def _beneath(view: View, card: Card) -> Card | None:
    for column in view.columns:
        for depth in range(1, len(column)):
            if column[depth] is card:
                return column[depth - 1]
    return None

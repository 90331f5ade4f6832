"""Checks a hint's words as a player would take them.

What a hint says that a move does must be so at once, by the rules core. Only what it calls the
plan, or puts off until later, is checked against a replay of the plan.
"""

from itertools import pairwise

from app.engine.cards import KING
from app.engine.legal import legal_moves, legal_shortcuts, lifts
from app.engine.moves import HOME, Column, Foundation, Stock, Transfer, Waste
from app.engine.position import apply
from app.solver import reasons as r
from app.solver.coach import advice_for, hint, plan_of
from app.solver.explaining.needs import Whereabouts

ACTIONS = {
    (Column, False): (r.CardOnto, r.CardToSpace),
    (Column, True): (r.RunOnto, r.RunToSpace),
    (Waste, False): (r.WasteOnto, r.WasteToSpace),
    (Foundation, False): (r.DownOnto, r.DownToSpace),
}


def true_hints(position):
    """Follows the hints to the end, checking each, and yields them."""
    while (given := hint(position.view)).move:
        check(position, given.move, given.reason)
        yield given
        position = apply(position, given.move)
    assert isinstance(given.reason, r.AlreadyWon) == position.view.won


def check(position, move, reason, steps=None):
    """`steps` are the moves of the plan, if it is not the coach's."""
    view = position.view
    if move is Stock.REDEAL:
        assert reason == r.AnotherPass()
    elif move is Stock.DRAW:
        assert is_why_to_draw(position, reason), (position, reason)
    elif isinstance(reason, r.SafeHome):
        assert (move.target, reason.card.id) == (HOME, view.card_moved_by(move).id)
        left = (*position.columns, *position.face_down, position.waste, position.stock)
        assert not any(view.rules.fits(card, reason.card) for pile in left for card in pile)
    else:
        card, host = view.card_moved_by(move), host_of(view, move)
        onto, to_space = ACTIONS[type(move.source), move.count > 1]
        in_column = onto(card, host) if host else to_space(card)
        assert reason.action == (r.SendHome(card) if move.target is HOME else in_column)
        steps = steps or [step.move for step in plan_of(view, advice_for(view)).steps]
        assert steps[0] == move
        assert holds(position, steps, reason.purpose), (position, steps, reason)
        if isinstance(reason, r.Planned):
            assert reaches(position, steps, reason.aim), (position, steps, reason)


def host_of(view, move):
    column = () if move.target is HOME else view.columns[move.target.index]
    return column[-1] if column else None


def can_move(view, card, *, home):
    """Whether a legal move takes this card home, or else to a column, alone or in a run."""
    return any(
        isinstance(move, Transfer)
        and (move.target is HOME) == home
        and card.id in [moved.id for moved in cards_of(view, move)]
        for move in legal_moves(view) + legal_shortcuts(view)
    )


def cards_of(view, move):
    if move.count > 1:
        return view.columns[move.source.index][-move.count :]
    return (view.card_moved_by(move),)


def holds(position, plan, purpose):
    move, *steps = plan
    moved = apply(position, move)
    view, after = position.view, moved.view
    card, host, source = view.card_moved_by(move), host_of(view, move), move.source
    left = after.columns[source.index] if isinstance(source, Column) else ()
    if isinstance(source, Waste) and view.rules.waste == "top":
        left = after.waste

    def is_uncovered(named):
        return after.unseen_count == view.unseen_count and left[-1].id == named.id

    def is_twin(named):
        return named in (card, host) and named.id not in (card.id, host and host.id)

    later, now = [], moved  # each card that moves, and where it lands
    for step in steps:
        before, now = now.view, apply(now, step)
        head, *rest = cards_of(before, step)
        beneath = HOME if step.target is HOME else getattr(host_of(before, step), "id", None)
        later += [(head.id, beneath), *((c.id, None) for c in rest)]

    if isinstance(purpose, r.AboutCard) and purpose.twin != is_twin(purpose.card):
        return False
    match purpose:
        case r.TurnsUp():
            return after.unseen_count == view.unseen_count - 1
        case r.Empties(column):
            return column == source and not left
        case r.BeforeBuried():
            return source == Waste() and view.stock and view.rules.waste == "top"
        case r.BeforeBothBuried(named):
            return source == Waste() and view.stock and named == card and card in after.waste
        case r.LowWorthSpace():
            return source == Waste() and view.stock and not host and card.rank <= 5
        case r.SpaceToSpare():
            return source == Waste() and view.stock and not host and after.empty_columns()
        case r.NotNeeded():
            return move.target is HOME and not any(
                view.rules.fits(other, card) and view.foundation_for(other) is None
                for other in out_of_sequence(position)
            )
        case r.UncoversNeeded(named, next_home):
            is_next = can_move(after, named, home=True)
            return is_uncovered(named) and next_home == is_next and (is_next or named.rank <= 5)
        case r.OpensPlace(named, guest, where):
            return is_uncovered(named) and is_guest(moved, guest, named, where)
        case r.TowardsCard(named, buried, column):
            return is_uncovered(named) and column == source and buried in left[:-1]
        case r.TowardsSpace(named, column) | r.TowardsTurning(named, column):
            hidden = after.face_down[source.index] > 0
            turning = isinstance(purpose, r.TowardsTurning)
            return is_uncovered(named) and column == source and hidden == turning
        case r.ThinsWaste():
            return len(after.waste) == len(view.waste) - 1
        case r.OffersHost():
            return isinstance(source, Foundation) and card.rank > 1
        case r.BackInPlay():
            return isinstance(source, Foundation)
        case r.Uncovers(named):
            return is_uncovered(named)
        case r.Frees(named):
            planned = named.id in dict(later)
            return is_uncovered(named) and planned and can_move(after, named, home=False)
        case r.FreesForHome(named):
            planned = (named.id, HOME) in later
            return is_uncovered(named) and planned and can_move(after, named, home=True)
        case r.MovesLater(named):
            return is_uncovered(named) and named.id in dict(later)
        case r.HomeLater(named):
            planned = (named.id, HOME) in later
            return is_uncovered(named) and planned and not can_move(after, named, home=True)
        case r.Follows(named):
            is_next = (named.rank, named.suit) == (card.rank + 1, card.suit)
            return is_next and view.foundation_for(named) is None and (named.id, HOME) in later
        case r.Hosts(named):
            return (named.id, after.columns[move.target.index][-1].id) in later
        case r.ClearsPlace(named):
            return is_uncovered(left[-1]) and (named.id, left[-1].id) in later
        case r.UncoversHost(named, _, under, twin):
            return is_uncovered(under) and (named.id, under.id) in later and twin == is_twin(under)
    if not (is_uncovered(purpose.card) and purpose.card == host and purpose.column == source):
        return False
    beneath_run = left[: -after.run_length(source.index)]
    if isinstance(purpose, r.TwinTowardsCard):
        return beneath_run[-1].id == purpose.buried.id
    hidden = after.face_down[source.index] > 0
    return not beneath_run and hidden == isinstance(purpose, r.TwinTowardsTurning)


def reaches(position, plan, aim):
    """Whether a replay of the plan does what the hint says that it is for."""
    start, views = position.view, []
    for move in plan:
        position = apply(position, move)
        views.append(position.view)
    end = views[-1]
    match aim:
        case r.ToEmpty(Column(index)):
            return start.columns[index] and any(not view.columns[index] for view in views[1:])
        case r.ToTurnUp(Column(index)):
            return end.face_down[index] < start.face_down[index]
        case r.ToPlayWaste(card):
            return end.waste.count(card) < start.waste.count(card)
        case r.ToDigWaste(count):
            return 1 < count <= len(start.waste) - len(end.waste)
    befores = zip([start, *views], plan, strict=False)
    sent = [view.card_moved_by(move) for view, move in befores if move.target is HOME]
    match aim:
        case r.ToSendHome(card):
            return card in sent
        case r.ToSendMany():
            return len(sent) > 2
        case r.ToSettle():
            return not start.stock and end.home > start.home and not end.won
    index = plan[0].target.index
    return not start.columns[index] and any(not view.columns[index] for view in views)


def out_of_sequence(position):
    """Every card that is neither home nor known to lie on one that it fits."""
    cards = [*position.stock, *position.waste, *(c for pile in position.face_down for c in pile)]
    for column in position.columns:
        cards += column[:1]
        cards += [card for under, card in pairwise(column) if not position.rules.fits(card, under)]
    return cards


def is_guest(position, guest, host, where):
    """Whether it fits on the host, cannot go home, and is where it is said to be."""
    piles = {
        Whereabouts.WASTE: [position.waste],
        Whereabouts.COLUMN: position.columns,
        Whereabouts.TO_COME: [position.stock, *position.face_down],
    }[where]
    is_there = any(guest in pile for pile in piles)
    view = position.view
    return is_there and view.rules.fits(guest, host) and view.foundation_for(guest) is None


def is_why_to_draw(position, reason):
    view = position.view
    moves = [m for m in legal_moves(view) + legal_shortcuts(view) if isinstance(m, Transfer)]
    match reason:
        case r.OnlyDraw():
            return not moves
        case r.BestToDraw():
            return moves and all(
                isinstance(move.source, Foundation)
                or (move.target is not HOME and move.count < view.run_length(move.source.index))
                for move in moves
            )
        case r.KeepSpace(count):
            return count == len(view.empty_columns()) > 0
        case r.KeepSpaceFrom(card):
            return view.empty_columns() and card in view.in_hand()
    drawback = reason.drawback
    if isinstance(reason, r.DrawFirst):
        drawn = apply(position, Stock.DRAW).view
        if not any(lift.card is drawback.card for lift in lifts(drawn)):
            return False
    return any(
        is_drawback(position, move, drawback)
        for move in moves
        if view.card_moved_by(move) == drawback.card
        and host_of(view, move) == getattr(drawback, "onto", None)
    )


def is_drawback(position, move, drawback):
    view, after = position.view, apply(position, move).view
    card, onto = drawback.card, host_of(view, move)
    if not onto and (move.target is HOME) == isinstance(drawback, r.KingWouldBlock):
        return False
    column = view.columns[move.target.index] if onto else ()
    match drawback:
        case r.KingWouldBlock():
            return card.rank == KING
        case r.StaysAsPlace(_, guest, where):
            return isinstance(move.source, Column) and is_guest(position, guest, card, where)
        case r.TwinNeedsHome():
            twins_home = sum(card in pile for pile in after.foundations)
            return twins_home < view.rules.decks and after.foundation_for(card) is None
        case r.HomeCanWait() | r.BuildCanWait():
            drawn = apply(position, Stock.DRAW).view
            return any(lift.card is view.card_moved_by(move) for lift in lifts(drawn))
        case r.WouldCover():
            return can_move(view, onto, home=True)
        case r.WouldBury(_, _, buried, twin):
            return buried in column[:-1] and twin == (buried in (card, onto))
        case r.WouldDelayTurning():
            return view.face_down[move.target.index]
        case r.WouldTakePlace(_, _, rival, twin):
            is_other = rival.id != card.id and rival in out_of_sequence(position)
            return is_other and view.rules.fits(rival, onto) and twin == (rival == card)
        case r.WouldFillShortColumn():
            return view.height(move.target.index) == 1
        case r.FreesNothing(_, _, uncovered):
            left = after.columns[move.source.index] if isinstance(move.source, Column) else ()
            stuck = not any(can_move(after, uncovered, home=home) for home in (True, False))
            return left[-1:] == (uncovered,) and stuck
    return isinstance(drawback, r.RatherNotHome | r.RatherNotBuild)

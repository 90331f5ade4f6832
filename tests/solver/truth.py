"""Checks a hint's words as a player would take them.

What a hint says that a move does must be so at once, by the rules core. Only what it calls the
plan, or puts off until later, is checked against a replay of the plan.
"""

from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import HOME, Column, Foundation, Stock, Transfer, Waste
from app.engine.position import apply
from app.solver import reasons as r
from app.solver.coach import advice_for, hint, plan_of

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


def check(position, move, reason):
    view = position.view
    if move is Stock.REDEAL:
        assert reason == r.AnotherPass()
    elif move is Stock.DRAW:
        assert reason == (r.OnlyDraw() if len(legal_moves(view)) == 1 else r.BestToDraw())
    elif isinstance(reason, r.SafeHome):
        assert (move.target, reason.card.id) == (HOME, view.card_moved_by(move).id)
        left = (*position.columns, *position.face_down, position.waste, position.stock)
        assert not any(view.rules.fits(card, reason.card) for pile in left for card in pile)
    else:
        card, host = view.card_moved_by(move), host_of(view, move)
        onto, to_space = ACTIONS[type(move.source), move.count > 1]
        in_column = onto(card, host) if host else to_space(card)
        assert reason.action == (r.SendHome(card) if move.target is HOME else in_column)
        assert holds(position, move, reason.purpose), (position, move, reason)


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


def holds(position, move, purpose):
    view, after = position.view, apply(position, move).view
    card, host, source = view.card_moved_by(move), host_of(view, move), move.source
    left = after.columns[source.index] if isinstance(source, Column) else ()
    if isinstance(source, Waste) and view.rules.waste == "top":
        left = after.waste

    def is_uncovered(named):
        return after.unseen_count == view.unseen_count and left[-1].id == named.id

    def is_twin(named):
        return named in (card, host) and named.id not in (card.id, host and host.id)

    first, *steps = [step.move for step in plan_of(view, advice_for(view)).steps]
    assert first == move
    later, position = [], apply(position, move)  # each card that moves, and where it lands
    for step in steps:
        now, position = position.view, apply(position, step)
        head, *rest = cards_of(now, step)
        beneath = HOME if step.target is HOME else getattr(host_of(now, step), "id", None)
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
        case r.ThinsWaste():
            return len(after.waste) == len(view.waste) - 1
        case r.OffersHost():
            return isinstance(source, Foundation) and card.rank > 1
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
        case r.UncoversHost(named, _, under, twin):
            return is_uncovered(under) and (named.id, under.id) in later and twin == is_twin(under)
    if not (is_uncovered(purpose.card) and purpose.card == host and purpose.column == source):
        return False
    beneath_run = left[: -after.run_length(source.index)]
    if isinstance(purpose, r.TwinTowardsCard):
        return beneath_run[-1].id == purpose.buried.id
    hidden = after.face_down[source.index] > 0
    return not beneath_run and hidden == isinstance(purpose, r.TwinTowardsTurning)

"""Checks a hint's reason against its move, and against a replay of the plan behind it."""

from app.engine.legal import legal_moves
from app.engine.moves import HOME, Column, Foundation, Stock, Waste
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
        run = now.columns[step.source.index][-step.count :] if step.count > 1 else ()
        beneath = HOME if step.target is HOME else getattr(host_of(now, step), "id", None)
        later += [(now.card_moved_by(step).id, beneath), *((c.id, None) for c in run[1:])]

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
            return is_uncovered(named) and named.id in dict(later)
        case r.FreesForHome(named):
            return is_uncovered(named) and (named.id, HOME) in later
        case r.Follows(named):
            is_next = (named.rank, named.suit) == (card.rank + 1, card.suit)
            return is_next and view.foundation_for(named) is None and (named.id, HOME) in later
        case r.Hosts(named):
            return (named.id, card.id) in later
        case r.UncoversHost(named, _, under, twin):
            return is_uncovered(under) and (named.id, under.id) in later and twin == is_twin(under)
    if not (is_uncovered(purpose.card) and purpose.card == host and purpose.column == source):
        return False
    beneath_run = left[: -after.run_length(source.index)]
    if isinstance(purpose, r.TwinTowardsCard):
        return beneath_run[-1].id == purpose.buried.id
    hidden = after.face_down[source.index] > 0
    return not beneath_run and hidden == isinstance(purpose, r.TwinTowardsTurning)

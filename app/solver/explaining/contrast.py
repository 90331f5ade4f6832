"""Says why one way to play a turn is better than another, by comparing where they stop."""

from collections.abc import Sequence
from functools import reduce
from operator import itemgetter

from app.engine.cards import Card
from app.engine.moves import Move
from app.engine.view import View
from app.reason import Reason
from app.solver.explaining import differences as d
from app.solver.explaining.faults import faults
from app.solver.explaining.gains import gains
from app.solver.explaining.ideas import idea_of, outcome_of
from app.solver.explaining.needs import LOW
from app.solver.explaining.tryout import Stop

# The lesser of a fault and a gain is told too if it has this share of the other's weight.
_WORTH_TELLING = 0.45
# A lighter fault than this is not what spoilt a long combination.
_SPOILS = 2
# These speak of the waste themselves, or of two twins by one name.
_NEED_NO_PLACE = (d.PlaysFromWaste, d.Stake, d.WrongTwin, d.WrongTwinForWaste, d.TookTwinsTurn)


def why_better(view: View, played: Sequence[Move], better: Sequence[Move]) -> Reason:
    """The most telling true difference. Both lines are legal, and `better` is known to be so."""
    parts: list[Reason] = []
    place = None
    for part in _differences(Stop(view, played), Stop(view, better)):
        parts.append(part)
        if not place and (place := _deep_in_waste(part, view)):
            parts.append(place)
    return reduce(d.Both, parts)


def _differences(worse: Stop, best: Stop) -> list[Reason]:
    harm, fault = max(faults(worse, best), key=itemgetter(0), default=(0, None))
    outcome = outcome_of(worse, best) if best.is_combination(worse) else None
    if outcome and (idea := idea_of(worse, best)):
        told = [fault, _beside(fault, idea)] if fault and harm >= _SPOILS else [idea]
        return [*told, outcome]
    news = (found for found in gains(worse, best) if not _repeats(fault, found[1], worse.view))
    good, gain = max(news, key=itemgetter(0), default=(0, None))
    if fault is None:
        return _with_stake(gain, worse.view) if gain else [d.NothingStandsOut()]
    # To say that the room was wanted for something else is to raise the question of what for.
    if gain is None or (good < harm * _WORTH_TELLING and not isinstance(fault, d.RoomWanted)):
        return [fault]
    # A winning line gains in every way, so there the lesson is in what spoilt it.
    if harm < good * _WORTH_TELLING and not worse.start.is_ending:
        return _with_stake(gain, worse.view)
    return [fault, gain]


def _beside(fault: d.Fault, idea: d.Idea) -> d.Idea:
    """The idea, less what the fault has just said."""
    match fault, idea:
        case d.SpaceWouldReturn(), d.DigsThenEmpties() if fault.column == idea.emptied:
            return d.DigsFirst(idea.card, idea.column)
    return idea


def _repeats(fault: d.Fault | None, gain: d.Gain, left: View) -> bool:
    match fault, gain:
        case d.SpaceWouldReturn(column=regained), d.MoreSpace(column):
            return column == regained
        case d.BetterEmpty(card), d.MoreSpace(column):
            return left.columns[column.index][:1] == (card,)
        case d.BetterEmpty() | d.SpaceWouldReturn(), d.KeepsSpace():
            return True
        case d.SentPlaceHome(card), d.LeavesPlace(place):
            return card == place
    return False


def _with_stake(gain: d.Gain, left: View) -> list[Reason]:
    if isinstance(gain, d.Saves) and not left.redeals_left:
        if gain.card in left.waste[:-1]:
            return [gain, d.TwinInWaste(gain.card)]
        if gain.card.rank <= LOW:
            return [gain, d.LowInWaste(gain.card)]
    return [gain]


def _deep_in_waste(part: Reason, start: View) -> d.DeepInWaste | None:
    """Where to find the first card named that is not to be seen on the table at the start."""
    if start.waste_is_open or isinstance(part, _NEED_NO_PLACE):
        return None
    facts = vars(part)
    # A sentence with a `where` says itself where its guest is.
    named = [
        card
        for name, card in facts.items()
        if isinstance(card, Card) and not (name == "guest" and "where" in facts)
    ]
    for card in named:
        for count, other in enumerate(reversed(start.waste)):
            # With both twins named, there would be no telling which is meant.
            if count and other is card and named.count(card) == 1:
                return d.DeepInWaste(card, count)
    return None

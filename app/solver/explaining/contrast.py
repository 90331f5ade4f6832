"""Says why one way to play a turn is better than another, by comparing where they stop."""

from collections.abc import Sequence
from operator import itemgetter

from app.engine.moves import Move
from app.engine.view import View
from app.reason import Reason
from app.solver.explaining import differences as d
from app.solver.explaining.faults import faults
from app.solver.explaining.gains import gains, outcome
from app.solver.explaining.needs import LOW
from app.solver.explaining.tryout import Stop

# The lesser of a fault and a gain is told too if it has this share of the other's weight.
_WORTH_TELLING = 0.45
# A lighter fault than this is not what spoilt a long combination.
_SPOILS = 2


def why_better(view: View, played: Sequence[Move], better: Sequence[Move]) -> Reason:
    """The most telling true difference. Both lines are legal, and `better` is known to be so."""
    worse, best = Stop(view, played), Stop(view, better)
    harm, fault = max(faults(worse, best), key=itemgetter(0), default=(0, None))
    good, gain = max(gains(worse, best), key=itemgetter(0), default=(0, None))
    if best.is_combination(worse) and (result := outcome(worse, best) or gain):
        return d.Both(fault if fault and harm >= _SPOILS else _opening(best), result)
    if fault is None:
        return _with_stake(gain, worse.view) if gain else d.NothingStandsOut()
    if gain is None or good < harm * _WORTH_TELLING or _says_the_same(fault, gain, worse.view):
        return fault
    # A winning line gains in every way, so there the lesson is in what spoilt it.
    if harm < good * _WORTH_TELLING and not view.is_ending:
        return _with_stake(gain, worse.view)
    return d.Both(fault, gain)


def _opening(better: Stop) -> d.Opening:
    return d.Opening(better.steps[0].card, any(step.needs_room for step in better.steps))


def _says_the_same(fault: d.Fault, gain: d.Gain, left: View) -> bool:
    match fault, gain:
        case d.FilledSpace() | d.KingInSpace(), d.MoreSpace(column):
            return left.columns[column.index][:1] == (fault.card,)
        case d.FilledSpace() | d.KingInSpace(), d.KeepsSpace():
            return True
        case d.SentPlaceHome(), d.LeavesPlace():
            return fault.card == gain.card
    return False


def _with_stake(gain: d.Gain, left: View) -> Reason:
    if isinstance(gain, d.Saves) and not left.redeals_left:
        if gain.card in left.waste[:-1]:
            return d.Both(gain, d.TwinInWaste(gain.card))
        if gain.card.rank <= LOW:
            return d.Both(gain, d.LowInWaste(gain.card))
    return gain

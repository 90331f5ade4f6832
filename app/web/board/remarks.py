"""What the coach and the solver have to say, as it is put to the player."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.legal import check
from app.engine.moves import Move, parse_move
from app.engine.variants import Variant
from app.engine.view import View
from app.services.errors import refusing_bad_input
from app.services.games.view import GameView
from app.solver.curves import is_rough
from app.solver.explaining.contrast import why_better
from app.solver.results import Hint, Solution, Verdict
from app.words import reviews, say
from app.words.language import _, ngettext
from app.words.moves import describe


@dataclass(frozen=True, slots=True)
class Remark:
    heading: str
    text: str
    move: Move | None = None  # both what lights up and what the button plays
    line: str = ""  # moves that win from here. The page carries them, so the server need not
    lost: bool = False  # proven, so that giving up may be offered
    at_a_loss: bool = False  # the coach has no move, yet the game may still be won
    spoken: str = ""  # for those who cannot see what lights up
    note: str = ""  # what asking has cost, if that is not what the player expects
    is_advice: bool = False  # from a review
    later: Sequence[str] = ()  # the steps of that advice which follow `move`


def from_hint(view: View, hint: Hint) -> Remark:
    if hint.move is None:
        why, note = say(hint.reason), _cost_nothing()
        return Remark(_("No hint."), why, lost=hint.lost, at_a_loss=not hint.lost, note=note)
    return Remark(_("Hint:"), say(hint.reason), hint.move, spoken=_instruction(view, hint.move))


def from_chance(view: View, chance: float) -> Remark:
    heading = _("Your chance of winning: %(chance)s.", chance=reviews.chance(chance))
    text = _("That is how often the coach would win from here, knowing only what you have seen.")
    note = _("With these rules it is only a rough guess.") if is_rough(view.rules) else ""
    return Remark(heading, text, note=note)


def from_origin(game: GameView) -> Remark | None:
    """What a game that tries a position again says unasked."""
    is_news = game.origin is not None and game.origin.reshuffled and not game.moves
    shuffled = _("The unseen cards have been shuffled again.") if is_news else ""
    if (advice := game.advice) is None:
        if shuffled:
            return Remark(shuffled, _("The real ones are still secret."))
        onward = Remark(_("Play on from here."), _("If you are stuck, tap Hint."), is_advice=True)
        return None if game.moves else onward
    if not advice.to_come:
        return Remark(_("That was the better line."), _("Play on from here."), is_advice=True)
    first, *rest = advice.to_come
    if game.moves:  # the reason speaks of where the cards lay
        why = ngettext(
            "The better line has %(count)s move to go.",
            "The better line has %(count)s moves to go.",
            len(advice.to_come),
        )
    elif advice.played:
        reason = why_better(game.view, advice.played, [move for _view, move in advice.to_come])
        why = _("About last time: %(reason)s", reason=say(reason))
    else:
        why = _("This begins the win that was there when you stopped.")
    later = reviews.steps(rest)
    return Remark(_instruction(*first), why, first.move, note=shuffled, is_advice=True, later=later)


def from_solution(solution: Solution) -> Remark:
    peeks = _("The solver looks at the cards that you have not seen.")
    if solution.verdict is Verdict.WINNABLE:
        heading = ngettext(
            "Yes: it can be won in %(count)s move.",
            "Yes: it can be won in %(count)s moves.",
            len(solution.moves),
        )
        return Remark(heading, peeks, line=" ".join(map(str, solution.moves)))
    if solution.verdict is Verdict.UNWINNABLE:
        return Remark(_("No: it cannot be won from here."), peeks, lost=True)
    heading = _("Not known: the solver found no win in time, but there may be one.")
    return Remark(heading, "", note=_cost_nothing())


def from_line(view: View, line: str) -> Remark | None:
    """The next step of a winning line, if it has one."""
    moves = line.split()
    if not moves:
        return None
    with refusing_bad_input():
        move = parse_move(moves[0])
        check(view, move)
    left = ngettext("%(count)s move to the win.", "%(count)s moves to the win.", len(moves))
    return Remark(_instruction(view, move), left, move, " ".join(moves))


def guessed(variant: Variant) -> Remark:
    return Remark(
        _("Your text was read as %(game)s.", game=_(variant.name)),
        _("If you meant another game, go back and choose it."),
    )


def line_left() -> Remark:
    return Remark(
        _("You have left the winning line."),
        _("Ask “Can I still win?” to look for one from here."),
    )


def _instruction(view: View, move: Move) -> str:
    return f"{describe(view, move)}."


def _cost_nothing() -> str:
    return _("Asking did not count as help.")

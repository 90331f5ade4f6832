"""A review's figures and lines of play, in words. Pages and the command line share them."""

from collections.abc import Sequence
from itertools import groupby

from app.engine.moves import HOME, Stock, Transfer
from app.services.games.advised import Played
from app.services.reviews.shares import Shares
from app.services.reviews.story import Story
from app.words.cards import card_name
from app.words.figures import all_of, percent
from app.words.language import _, ngettext
from app.words.moves import describe

_MOST_NAMED = 4
_RISE_WORTH_TELLING = 0.05


def chance(fraction: float, *, won: bool = False) -> str:
    """An estimate is never a certainty."""
    if won:
        return percent(1)
    if fraction < 0.01:
        # Translators: a chance, as in "Your chance here was under 1%".
        return _("under %(share)s", share=percent(0.01))
    return _("over %(share)s", share=percent(0.99)) if fraction > 0.99 else percent(fraction)


def when(move: int) -> str:
    return _("After move %(number)s", number=move) if move else _("At the start")


def steps(line: Sequence[Played]) -> list[str]:
    """A sentence for each move. Draws in a row share one, and so do cards sent home.

    A first card sent home has its own, since where it came from may be the whole point.
    """
    apart = 1 if line and _kind(line[0]) is HOME else 0
    sentences = [describe(*played) for played in line[:apart]]
    for kind, run in groupby(line[apart:], _kind):
        moves = list(run)
        if kind is None or len(moves) == 1:
            sentences += [describe(*played) for played in moves]
        elif kind is Stock.DRAW:
            sentences.append(ngettext("Draw %(count)s card", "Draw %(count)s cards", len(moves)))
        else:
            sentences.append(_sent_home(moves))
    return [f"{sentence}." for sentence in sentences]


def how_it_went(story: Story) -> list[str]:
    """From the first chance to the last, by the cards and by the player."""
    points = story.review.chances
    if not points:
        return []
    sentences = [_("Your chance at the start was %(chance)s.", chance=chance(points[0].chance))]
    if not story.moves:
        return sentences
    best = max(points, key=lambda point: point.chance)
    if not story.won and best.chance >= points[0].chance + _RISE_WORTH_TELLING and best.move:
        sentences.append(
            _(
                "At its best, after move %(number)s, it was %(chance)s.",
                number=best.move,
                chance=chance(best.chance),
            )
        )
    if story.stopped_with_a_chance:
        last = chance(points[-1].chance)
        sentences.append(_("When you stopped, it was %(chance)s.", chance=last))
    shares = Shares.of(story.review)
    if shares.cards_were_unkind and shares.moves_cost_more_than_cards:
        return [*sentences, _("The cards were no help, but your moves cost you more.")]
    return [*sentences, _of_cards(shares), _of_moves(shares)]


def _kind(played: Played) -> object:
    if isinstance(played.move, Transfer):
        return HOME if played.move.target is HOME else None
    return Stock.DRAW if played.move is Stock.DRAW else None


def _sent_home(moves: Sequence[Played]) -> str:
    if len(moves) > _MOST_NAMED:
        return ngettext("Send %(count)s card home", "Send %(count)s cards home", len(moves))
    cards = (view.card_moved_by(move) for view, move in moves if isinstance(move, Transfer))
    names = [_("the %(card)s", card=card_name(card)) for card in cards if card]
    return _("Send %(cards)s home", cards=all_of(names))


def _of_cards(shares: Shares) -> str:
    if shares.cards_were_kind:
        return _("On the whole, the cards were kind.")
    if shares.cards_were_unkind:
        return _("On the whole, the cards were unkind.")
    return _("The cards were neither kind nor unkind.")


def _of_moves(shares: Shares) -> str:
    if shares.moves_cost_little:
        return _("Your moves cost you little or nothing.")
    if shares.moves_cost_much:
        return _("Your moves cost you much of your chance.")
    return _("Your moves cost you some of your chance.")

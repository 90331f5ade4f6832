"""What a review comes to, in one sentence. It says only what the figures bear out."""

from collections.abc import Collection
from itertools import pairwise

from app.reason import Reason
from app.solver.review.report import Cause, Review

# Below this accuracy, play is not called good.
GOOD_ACCURACY = 80
# With this chance left, it was not the cards that ended the game.
FAIR_CHANCE = 0.1
_FEWEST_CHOICES = 5


class Conclusion(Reason): ...


class StillLooking(Conclusion): ...


class NoMoves(Conclusion): ...


class WonWell(Conclusion): ...


class WonWithHelp(Conclusion): ...


class WonWithSlips(Conclusion): ...


class WonDespite(Conclusion):
    count: int


class MomentsMattered(Conclusion):
    count: int


class TooLittleToJudge(Conclusion): ...


class StoppedWithAChance(Conclusion): ...


class LostWithHelp(Conclusion): ...


class SlipsAddedUp(Conclusion): ...


class CardsWereAgainstYou(Conclusion): ...


def conclude(review: Review, helped: Collection[int], moves: int, *, won: bool) -> Conclusion:
    if not moves:
        return NoMoves()
    if not review.complete:
        return StillLooking()
    if review.mistakes:
        return (WonDespite if won else MomentsMattered)(len(review.mistakes))
    accuracy = review.accuracy(helped)
    has_slips = accuracy is not None and accuracy < GOOD_ACCURACY
    mostly_helped = 2 * turns_helped(review, helped) > len(review.choices)
    if won:
        return WonWithHelp() if mostly_helped else WonWithSlips() if has_slips else WonWell()
    if len(review.choices) < _FEWEST_CHOICES:
        return TooLittleToJudge()
    if review.chances[-1].chance >= FAIR_CHANCE:
        return StoppedWithAChance()
    if mostly_helped:
        return LostWithHelp()
    by_player, by_cards = change_by(Cause.PLAYER, review), change_by(Cause.CARDS, review)
    lost_more_than_the_cards = by_player < min(by_cards, -FAIR_CHANCE)
    return SlipsAddedUp() if has_slips or lost_more_than_the_cards else CardsWereAgainstYou()


def change_by(cause: Cause, review: Review) -> float:
    """In the chance of winning, over the whole game."""
    changes = pairwise(review.chances)
    return sum(now.chance - was.chance for was, now in changes if now.cause is cause)


def turns_helped(review: Review, helped: Collection[int]) -> int:
    return sum(
        any(position in helped for position in range(choice.move, choice.end))
        for choice in review.choices
    )

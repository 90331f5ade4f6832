"""What a review comes to, in one sentence. It says only what the figures bear out."""

from collections.abc import Collection

from app.reason import Reason
from app.services.reviews.shares import Shares
from app.solver.review.report import Review

# Below this accuracy, play is not called good.
GOOD_ACCURACY = 80
# With this chance left, it was not the cards that ended the game.
FAIR_CHANCE = 0.1
_GOOD_CHANCE, LIKELY_WIN = 0.3, 0.6
_FEWEST_CHOICES = 5


class Conclusion(Reason): ...


class StillLooking(Conclusion): ...


class NoMoves(Conclusion): ...


class WonWell(Conclusion): ...


class WonWithHelp(Conclusion): ...


class WonWithSlips(Conclusion): ...


class WonDespite(Conclusion):
    count: int


class ThereToBeWon(Conclusion):
    count: int


class MostlyThePlay(Conclusion):
    count: int


class PartlyTheCards(Conclusion):
    count: int


class MostlyTheCards(Conclusion):
    count: int


class TooLittleToJudge(Conclusion): ...


class StoppedTooSoon(Conclusion): ...


class StoppedAfterSlips(Conclusion): ...


class StoppedWithAChance(Conclusion): ...


class LostWithHelp(Conclusion): ...


class SlipsAddedUp(Conclusion): ...


class CardsWereAgainstYou(Conclusion): ...


def conclude(review: Review, helped: Collection[int], moves: int, *, won: bool) -> Conclusion:
    if not moves:
        return NoMoves()
    if not review.complete:
        return StillLooking()
    accuracy, shares = review.accuracy(helped), Shares.of(review)
    inaccurate = accuracy is not None and accuracy < GOOD_ACCURACY
    mostly_helped = 2 * turns_helped(review, helped) > len(review.choices)
    if won:
        if review.mistakes:
            return WonDespite(len(review.mistakes))
        has_slips = inaccurate or shares.moves_cost_much
        return WonWithHelp() if mostly_helped else WonWithSlips() if has_slips else WonWell()
    chance_left = review.chances[-1].chance
    if review.mistakes:
        if chance_left >= _GOOD_CHANCE:
            return StoppedTooSoon()
        return _lost_with_moments(review, shares, inaccurate=inaccurate)
    if not has_enough_choices(review):
        return TooLittleToJudge()
    has_slips = inaccurate or shares.moves_cost_more_than_cards
    if chance_left >= FAIR_CHANCE:
        if has_slips:
            return StoppedAfterSlips()
        return StoppedTooSoon() if chance_left >= _GOOD_CHANCE else StoppedWithAChance()
    return (
        LostWithHelp() if mostly_helped else SlipsAddedUp() if has_slips else CardsWereAgainstYou()
    )


def _lost_with_moments(review: Review, shares: Shares, *, inaccurate: bool) -> Conclusion:
    count = len(review.mistakes)
    if shares.moves_cost_much and any(m.better_chance >= LIKELY_WIN for m in review.mistakes):
        return ThereToBeWon(count)
    if -shares.luck > shares.cost and not inaccurate:
        return MostlyTheCards(count)
    return MostlyThePlay(count) if shares.cost > 2 * -shares.luck else PartlyTheCards(count)


def has_enough_choices(review: Review) -> bool:
    return len(review.choices) >= _FEWEST_CHOICES


def accuracy_to_show(review: Review, helped: Collection[int]) -> float | None:
    """For every page, and to keep with the game. With few choices it says nothing of a player."""
    return review.accuracy(helped) if has_enough_choices(review) else None


def turns_helped(review: Review, helped: Collection[int]) -> int:
    return sum(
        any(position in helped for position in range(choice.move, choice.end))
        for choice in review.choices
    )

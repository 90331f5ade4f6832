"""Whether it was the player or the cards: what each did to the chance of winning."""

from dataclasses import dataclass
from itertools import pairwise

from app.solver.review.report import Cause, Review

_LITTLE, _NOTABLE, _MUCH = 0.05, 0.1, 0.3


@dataclass(frozen=True, slots=True)
class Shares:
    """Sums over a whole game. They can pass 1, so a player is told of them only in words."""

    start: float
    luck: float  # what the cards added, or took away
    cost: float  # what the moves gave up

    @classmethod
    def of(cls, review: Review) -> "Shares":
        def change_by(cause: Cause) -> float:
            changes = pairwise(review.chances)
            return sum(now.chance - was.chance for was, now in changes if now.cause is cause)

        return cls(review.chances[0].chance, change_by(Cause.CARDS), -change_by(Cause.PLAYER))

    @property
    def cards_were_kind(self) -> bool:
        return self.luck > min(_NOTABLE, (1 - self.start) / 2)

    @property
    def cards_were_unkind(self) -> bool:
        return -self.luck > min(_NOTABLE, self.start / 2)

    @property
    def moves_cost_little(self) -> bool:
        return self.cost < _LITTLE

    @property
    def moves_cost_more_than_cards(self) -> bool:
        return self.cost > max(-self.luck, _NOTABLE)

    @property
    def moves_cost_much(self) -> bool:
        return self.cost >= _MUCH and self.moves_cost_more_than_cards

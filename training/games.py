"""The games that the networks practise. Packs are shuffled afresh: no numbered deal is played."""

from copy import deepcopy

import numpy as np

from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.rules import with_house_rules
from app.engine.variants import VARIANTS
from app.solver.encoding import laws_of, whole_board
from app.solver.kernel.board import Board

# For each family of networks, its games and how often each is played.
SYLLABUS = {
    "suit": {
        "forty-thieves": 126,
        "josephine": 8,
        "sixty-thieves": 8,
        "limited": 1,
        "lucas": 1,
        "forty-thieves decks=1 columns=6": 2,
        "forty-thieves hidden=2 columns=11": 1,
        "forty-thieves columns=7 depth=5 waste=any": 1,
        "forty-thieves columns=8 redeals=2": 1,
        "forty-thieves decks=4 columns=15 depth=5": 1,
    },
    "mixed": {
        "maria": 28,
        "streets": 16,
        "rank-and-file": 20,
        "number-ten": 16,
        "indian": 8,
        "indian columns=8 depth=4": 3,
        "streets build=any columns=6": 3,
        "streets decks=1 columns=6": 2,
        "streets decks=3 columns=11 depth=5": 2,
        "streets columns=5 depth=6 waste=any": 1,
        "streets columns=6 redeals=2": 1,
    },
}


class Dealer:
    """Deals a family's games, far faster than the rules core would."""

    def __init__(self, family: str, *, sees_all: bool, random: np.random.Generator) -> None:
        self.random = random
        self.names = list(SYLLABUS[family])
        shares = np.array(list(SYLLABUS[family].values()))
        self._tickets = np.repeat(np.arange(len(shares)), shares)
        deals = []
        for key, _, house_rules in (name.partition(" ") for name in self.names):
            variant = VARIANTS[key]
            deals.append(numbered_deal(variant, 1, with_house_rules(variant.rules, house_rules)))
        self._rules = [deal.rules for deal in deals]
        self._openings = [whole_board(opening(deal)) for deal in deals]
        self.laws = [laws_of(rules, for_proof=sees_all) for rules in self._rules]

    def deal(self) -> tuple[int, Board]:
        """Which game it is, and its opening board."""
        game = int(self._tickets[self.random.integers(len(self._tickets))])
        rules, board = self._rules[game], deepcopy(self._openings[game])
        columns = board.columns[: rules.columns, : rules.depth]
        stock = board.stock[: rules.stock_size]
        pack = self.random.permutation(np.concatenate((columns.ravel(), stock)))
        columns[:], stock[:] = pack[: columns.size].reshape(columns.shape), pack[columns.size :]
        return game, board

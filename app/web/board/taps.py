"""Where each card can go, and where one tap sends it. The browser learns the rules from this.

These are the moves of `legal_moves` and `legal_shortcuts`, and a test holds them to that. They are
found a card at a time, because building every move as a value would double the cost of a board.
"""

from app.engine.autoplay import is_safe
from app.engine.cards import Card
from app.engine.view import View
from app.web.board.words import foundation_suit

# The likeliest move; every pile that takes the card, likeliest first; whether one tap plays it.
Options = tuple[str, list[str], bool]


def options(view: View) -> dict[int, Options]:
    """The options of every card that can move, by its id."""
    openings = _Openings(view)
    for index, column in enumerate(view.columns):
        if not column:
            continue
        source, height = str(index + 1), len(column) + view.face_down[index]
        openings.offer(column[-1], source, alone=height == 1)
        if openings.empty or view.rules.runs:
            for count in range(2, view.run_length(index) + 1):
                openings.offer_run(column[-count], source, count, alone=count == height)
    if view.waste:
        openings.offer(view.waste[-1], "w")
    if view.rules.waste == "any":
        for number, card in enumerate(view.waste[:-1], 1):
            openings.offer(card, f"w{number}")
    for pile in view.foundations:
        if pile:
            openings.offer_down(pile[-1])
    return openings.found


class _Openings:
    """The piles that want a card, and the options found so far."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.found: dict[int, Options] = {}
        self.empty: list[str] = []
        self.builds: dict[tuple[int, str], list[str]] = {}
        for number, column in enumerate(view.columns, 1):
            if column:
                for suit in view.rules.matching_suits(column[-1].suit):
                    self.builds.setdefault((column[-1].rank - 1, suit), []).append(str(number))
            else:
                self.empty.append(str(number))
        self.homes: dict[tuple[int, str], int] = {}
        for index, pile in enumerate(view.foundations):
            self.homes.setdefault((len(pile) + 1, foundation_suit(index, view.rules.decks)), index)

    def offer(self, card: Card, source: str, *, alone: bool = False) -> None:
        """`alone` if the card is all of its column, so that an empty one would gain nothing."""
        builds = self.builds.get((card.rank, card.suit), [])
        home = self.homes.get((card.rank, card.suit))
        if home is not None:
            obvious = not builds or is_safe(self.view, card)
            self.found[card.id] = f"{source}-f", [f"f{home + 1}", *builds, *self.empty], obvious
        elif piles := builds + self.empty:
            self.found[card.id] = f"{source}-{piles[0]}", piles, _is_obvious(builds, alone)

    def offer_run(self, card: Card, source: str, count: int, *, alone: bool) -> None:
        # A shortcut doubles its load with each empty column, but for the one that it goes to.
        load = 2 * count if self.view.rules.runs else 2 ** len(self.empty)
        builds = self.builds.get((card.rank, card.suit), []) if count <= load else []
        if piles := builds + (self.empty if count <= load // 2 else []):
            move = f"{source}-{piles[0]}x{count}"
            self.found[card.id] = move, piles, _is_obvious(builds, alone)

    def offer_down(self, card: Card) -> None:
        """Never obvious: a stray tap must not take a card down."""
        if piles := self.builds.get((card.rank, card.suit), []) + self.empty:
            self.found[card.id] = f"{card}-{piles[0]}", piles, False


def _is_obvious(builds: list[str], alone: bool) -> bool:
    """Two cards to build on are a choice. Empty columns are all alike."""
    return len(builds) == 1 if builds else not alone

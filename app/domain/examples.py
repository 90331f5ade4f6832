"""A small position for each rule, made to suit the rules in play. The rules core judges it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from app.engine.cards import SUITS, Card, Pile, dealt_card
from app.engine.errors import IllegalMoveError
from app.engine.legal import check
from app.engine.moves import Column, Transfer, parse_move
from app.engine.rules import Rules
from app.engine.view import View
from app.reason import Reason


@dataclass(frozen=True, slots=True)
class Example:
    view: View  # with only the columns that matter
    move: Transfer
    mistake: Transfer | None = None

    @property
    def card(self) -> Card:
        card = self.view.card_moved_by(self.move)
        assert card
        return card

    @property
    def onto(self) -> Card:
        """The card that the move covers."""
        assert isinstance(self.move.target, Column)
        return self.view.columns[self.move.target.index][-1]

    @property
    def why_not(self) -> Reason | None:
        """What the table would say to the mistake."""
        try:
            if self.mistake:
                check(self.view, self.mistake)
        except IllegalMoveError as error:
            return error.reason
        return None


def examples(rules: Rules) -> dict[str, Example]:
    """By the rule that each shows."""
    fits = rules.matching_suits("H")[0]
    misfits = [f"7{suit}" for suit in "HDSC" if suit not in rules.matching_suits("H")]
    run = [f"KC 8H 7{fits}", f"9{fits}", *([] if rules.runs else [""])]
    from_waste = "w2-1" if rules.waste == "any" else "w-1"
    found = {
        "home": _example(rules, ["9C 4H", "5H"], "1-f", "2-f", hearts_home=3),
        "building": _example(rules, ["6H", f"7{fits}", (*misfits, "8H")[0]], "1-2", "1-3"),
        "moving": _example(rules, run, "1-2x2"),
        "waste": _example(
            rules,
            [f"T{fits}"],
            from_waste,
            waste="2C 9H 4S" if rules.waste == "any" else "2C 4S 9H",
        ),
    }
    if rules.hidden:
        found["hidden"] = _example(rules, ["6H", f"7{fits}"], "1-2", hidden=rules.hidden)
    return found


def _example(
    rules: Rules,
    columns: Sequence[str],
    move: str,
    mistake: str = "",
    *,
    waste: str = "",
    hearts_home: int = 0,
    hidden: int = 0,
) -> Example:
    ids = count()

    def pile(codes: str) -> Pile:
        return tuple(dealt_card(code, next(ids)) for code in codes.split())

    foundations: list[Pile] = [()] * (4 * rules.decks)
    hearts = " ".join(str(Card(rank + 1, "H")) for rank in range(hearts_home))
    foundations[SUITS.index("H") * rules.decks] = pile(hearts)
    face_down = (hidden, *[0] * (len(columns) - 1))
    piles = tuple(map(pile, columns))
    view = View(rules, piles, face_down, tuple(foundations), pile(waste), 0, 0, ())
    return Example(view, _transfer(move), _transfer(mistake) if mistake else None)


def _transfer(text: str) -> Transfer:
    move = parse_move(text)
    assert isinstance(move, Transfer)
    return move

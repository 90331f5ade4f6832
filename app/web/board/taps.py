"""Which of a card's moves is the likeliest, and whether one tap plays it."""

from app.engine.autoplay import is_safe
from app.engine.legal import lifts
from app.engine.moves import Column, Foundation
from app.engine.rules import HOUSE_RULES
from app.engine.view import View

# The likeliest move; every pile that takes the card, likeliest first; whether one tap plays it.
Options = tuple[str, list[str], bool]

_column_key = [str(Column(index)) for index in range(max(HOUSE_RULES["columns"].values()))]


def options(view: View) -> dict[int, Options]:
    """The options of every card that can move, by its id.

    Moves are written straight into notation: making each a value would add a third to a board.
    """
    found = {}
    for lift in lifts(view):
        source, card, count, builds = lift.source, lift.card, lift.cards, lift.builds
        piles = [_column_key[index] for index in builds + lift.spaces]
        if lift.home is not None:
            obvious = not builds or is_safe(view, card)
            found[card.id] = f"{source!s}-f", [f"f{lift.home + 1}", *piles], obvious
            continue
        if isinstance(source, Foundation):
            obvious = False  # a stray tap must not take a card down
        elif builds:
            obvious = len(builds) == 1
        else:
            # Empty columns are all alike, and a whole column gains nothing by moving to one.
            obvious = not (isinstance(source, Column) and count == view.height(source.index))
        move = f"{source!s}-{piles[0]}"
        found[card.id] = move if count == 1 else f"{move}x{count}", piles, obvious
    return found

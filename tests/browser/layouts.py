"""Real games that start from a position drawn as text."""

from collections import Counter

from app.engine.cards import DECK


def laid_out(player, *columns, stock="", last="", rules="", moves=""):
    """Deals columns of one depth, and plays `moves`.

    The stock begins with `stock` and ends with `last`, with the rest of the pack in between.
    """
    named = " ".join([*columns, stock, last]).replace("<", "").replace(">", "").split()
    decks = max(Counter(named).values())
    rest = Counter(str(card) for card in DECK * decks) - Counter(named)
    layout = "\n".join([f"Talon: {stock} {' '.join(rest.elements())} {last}", *columns])
    shape = f"decks={decks} columns={len(columns)} depth={len(columns[0].split())}"
    return player.play(player.deal(layout=layout, rules=f"{shape} {rules}"), *moves.split())


def blocked(player):
    """Kings cover everything, and one card is left to draw. It is of no use."""
    return laid_out(player, "AC KC", "AS KS", "AH KH", "AD KD", last="5H", moves="d " * 43)


def path_of(game):
    return f"/games/{game['id']}"

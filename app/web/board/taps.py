"""Where each card can go, and where one tap sends it. The browser learns the rules from this."""

from typing import NamedTuple

from app.engine.autoplay import is_safe
from app.engine.cards import Card
from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import Column, Foundation, Source, Transfer
from app.engine.view import View


class Options(NamedTuple):
    move: Transfer  # the likeliest
    piles: list[str]  # every pile that takes the card, the likeliest first
    obvious: bool  # whether a tap makes the move without asking


def options(view: View) -> dict[int, Options]:
    """The options of every card that can move, by its place."""
    # Moves come home first, then onto cards, then into empty columns: the order of likelihood.
    lifts: dict[tuple[Source, int], list[Transfer]] = {}
    for move in (*legal_moves(view), *legal_shortcuts(view)):
        if isinstance(move, Transfer):
            lifts.setdefault((move.source, move.count), []).append(move)

    found = {}
    for moves in lifts.values():
        first = moves[0]
        card = view.card_moved_by(first)
        assert card is not None
        piles = [target_pile(view, move, card) for move in moves]
        found[card.place] = Options(first, piles, _is_obvious(view, card, moves))
        if isinstance(first.source, Foundation):
            for pile in view.foundations:
                if pile and pile[-1] == card:  # twins on two foundations share their moves
                    found[pile[-1].place] = found[card.place]
    return found


def target_pile(view: View, move: Transfer, card: Card) -> str:
    """The `data-pile` on which a legal move lands."""
    if isinstance(move.target, Column):
        return str(move.target.index + 1)
    return f"f{(view.foundation_for(card) or 0) + 1}"


def _is_obvious(view: View, card: Card, moves: list[Transfer]) -> bool:
    first = moves[0]
    source = first.source
    if isinstance(source, Foundation):
        return False  # a stray tap must not take a card down
    builds = sum(
        isinstance(move.target, Column) and bool(view.columns[move.target.index])
        for move in moves[:2]
    )
    if not isinstance(first.target, Column):
        return not builds or is_safe(view, card)
    if builds:
        return builds == 1
    # Empty columns are all alike, but trading one for another gains nothing.
    return not (
        isinstance(source, Column)
        and first.count == len(view.columns[source.index]) + view.face_down[source.index]
    )

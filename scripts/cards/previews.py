"""Small pictures of each face and back, for a player to choose by."""

from scripts.cards import ranks
from scripts.cards.backs import BACKS
from scripts.cards.faces import FACES, Face
from scripts.cards.palette import WHITE
from scripts.cards.suits import FOUR_COLOURS, TWO_COLOURS, Suit
from scripts.cards.svg import at_both_ends, document, placed

_PAPER = f"<rect width='100' height='140' rx='7.5' fill='{WHITE}'/>"
_QUEENS = {"Q": ""} | {court[1]: f"-{court[1]}" for court in ranks.OTHER_LETTERS}


def previews() -> dict[str, str]:
    found = {f"back-{name}.svg": document(_PAPER + back) for name, back in BACKS.items()}
    for name, face in FACES.items():
        for ending, (clubs, _, hearts, _) in (("", TWO_COLOURS), ("-four-colours", FOUR_COLOURS)):
            for queen, mark in _QUEENS.items():
                pair = _card(face, "7", "7", clubs) + placed(
                    _card(face, "Q", queen, hearts), 106, 0
                )
                found[f"face-{name}{ending}{mark}.svg"] = document(pair, "0 0 206 140")
    return {name: text + "\n" for name, text in found.items()}


def _card(face: Face, rank: str, written: str, suit: Suit) -> str:
    """The layers of static/css/cards.css, in one image."""
    letter = _card_sized(at_both_ends(ranks.corner(written, suit.ink)))
    index = face.corners(suit) + placed(letter, 0, 0, face.rank_scale)
    return _card_sized(_PAPER + face.picture(rank, suit) + index)


def _card_sized(art: str) -> str:
    return f"<svg width='100' height='140'>{art}</svg>"

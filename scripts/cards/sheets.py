"""Sets the artwork out as style sheets. static/css/cards.css gives each layer its size.

Pictures are written into the sheets, so that no card is blank while its picture is on the way.
Each is an image of its own, which browsers paint faster than a sprite. None is kept in a custom
property, which would be shorter, but makes WebKit work much harder.
"""

from collections.abc import Iterator, Sequence

from scripts.cards import letters, ranks
from scripts.cards.backs import BACKS
from scripts.cards.faces import FACES, Face, small
from scripts.cards.suits import FOUR_COLOURS, OUTLINES, TWO_COLOURS, Suit
from scripts.cards.svg import at_both_ends, shape, url

_HEADING = "/* Written by scripts/draw_cards.py. Change that, not this. */"
_COURTS = {"faces": "JQK"} | {f"faces/{court}": court for court in ranks.OTHER_LETTERS}


def sheets() -> dict[str, str]:
    found = {f"backs/{name}.css": [_back(art)] for name, art in BACKS.items()}
    for name, face in FACES.items():
        for ending, suits in (("", TWO_COLOURS), ("-four-colours", FOUR_COLOURS)):
            for folder, court in _COURTS.items():
                found[f"{folder}/{name}{ending}.css"] = list(_face(face, suits, court))
    for court in ranks.OTHER_LETTERS:
        found[f"letters/{court}.css"] = list(letters.rules(court))
    return {name: "\n".join([_HEADING, *rules, ""]) for name, rules in found.items()}


def _back(art: str) -> str:
    return f".card.down::before,.hand .card.down{{background-image:{url(art, stretched=True)}}}"


def _face(face: Face, suits: Sequence[Suit], court: str) -> Iterator[str]:
    written = dict(zip("JQK", court, strict=True))
    yield f":root{{--index-strip:{face.strip};--rank-scale:{face.rank_scale}}}"
    for letter, outline in OUTLINES.items():
        yield f'[data-suit="{letter}"]{{--suit:{url(shape(outline, "#fff"), "-11 -11 22 22")}}}'
    for rank in ranks.RANKS:  # the cards of a rank stand together, to compress well
        for suit in suits:
            layers = (
                url(at_both_ends(ranks.corner(written.get(rank, rank), suit.ink)), None),
                url(face.corners(suit), None),
                url(small(rank, suit)),
                url(face.picture(rank, suit)),
            )
            card = rank + suit.letter
            yield (
                f'[data-card="{card}"]::before,[data-buried="{card}"]::before'
                f"{{background-image:{','.join(layers)}}}"
            )

"""Sets the artwork out as style sheets, for static/css/cards.css to layer.

Pictures are written into the sheets, so that no card is blank while its picture is on the way.
Each is an image of its own, which browsers paint faster than a sprite.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from scripts.cards import letters, ranks
from scripts.cards.backs import BACKS
from scripts.cards.faces import FACES, Face, small
from scripts.cards.suits import FOUR_COLOURS, OUTLINES, TWO_COLOURS, Suit
from scripts.cards.svg import at_both_ends, shape, url

_HEADING = "/* Written by scripts/draw_cards.py. Change that, not this. */"


def sheets() -> dict[str, str]:
    found = {
        f"backs/{name}.css": [f":root{{--back:{url(back, stretched=True)}}}"]
        for name, back in BACKS.items()
    }
    for name, face in FACES.items():
        found[f"faces/{name}.css"] = list(_face(face, TWO_COLOURS))
        found[f"faces/{name}-four-colours.css"] = list(_face(face, FOUR_COLOURS))
    for court in ranks.OTHER_LETTERS:
        found[f"letters/{court}.css"] = list(letters.rules(court))
    return {name: "\n".join([_HEADING, *rules, ""]) for name, rules in found.items()}


def _face(face: Face, suits: Sequence[Suit]) -> Iterator[str]:
    yield f":root{{--index-strip:{face.strip};--rank-scale:{face.rank_scale}}}"
    for letter, outline in OUTLINES.items():
        yield f'[data-suit="{letter}"]{{--suit:{url(shape(outline, "#fff"), "-11 -11 22 22")}}}'
    yield from _layer("rank", suits, _rank)
    yield from _layer("corners", suits, lambda _, suit: url(face.corners(suit), None))
    yield from _layer("small-picture", suits, lambda rank, suit: url(small(rank, suit)))
    yield from _layer("picture", suits, lambda rank, suit: url(face.picture(rank, suit)))


def _rank(letter: str, suit: Suit) -> str:
    return url(at_both_ends(ranks.corner(letter, suit.ink)), None)


def _layer(name: str, suits: Sequence[Suit], draw: Callable[[str, Suit], str]) -> Iterator[str]:
    """One rule for each different image. Cards of a rank stand together, to compress well."""
    wearers = defaultdict(list)
    for rank in ranks.RANKS:
        for suit in suits:
            wearers[draw(rank, suit)].append(rank + suit.letter)
    for image, cards in wearers.items():
        yield f"{_selector(cards)}{{--{name}:{image}}}"


def _selector(cards: list[str]) -> str:
    """An image that most of a suit wears is given to it all: those that differ come after it."""
    tests = [f'$="{cards[0][1]}"'] if len(cards) > 9 else [f'="{card}"' for card in cards]
    return ",".join(f"[data-card{test}],[data-buried{test}]" for test in tests)

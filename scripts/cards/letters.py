"""Other languages' letters on the court cards: one small sheet each, laid over any face."""

from collections.abc import Iterator

from scripts.cards import ranks
from scripts.cards.faces import FACES
from scripts.cards.suits import FOUR_COLOURS, TWO_COLOURS
from scripts.cards.svg import at_both_ends, url


def rules(letters: str) -> Iterator[str]:
    """`:root` lets each outweigh the face's own rule, whichever sheet comes first."""
    for rank, letter in zip("JQK", letters, strict=True):
        for usual, fourth in zip(TWO_COLOURS, FOUR_COLOURS, strict=True):
            inks = {":root": usual.ink, ":root[data-four-colours]": fourth.ink}
            for root, ink in list(inks.items())[: len(set(inks.values()))]:
                card = rank + usual.letter
                image = url(at_both_ends(ranks.corner(letter, ink)), None)
                yield f'{root} [data-card="{card}"],{root} [data-buried="{card}"]{{--rank:{image}}}'
    for face in FACES:
        for root, ending in ((":root", ""), (":root[data-four-colours]", "-four-colours")):
            image = f'url("../../img/previews/face-{face}{ending}-{letters[1]}.svg")'
            yield f'{root} .sample[data-face="{face}"]{{background-image:{image}}}'

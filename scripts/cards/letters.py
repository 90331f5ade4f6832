"""The picker's previews, with another language's letters on the court cards."""

from collections.abc import Iterator

from scripts.cards.faces import FACES


def rules(letters: str) -> Iterator[str]:
    """`:root` lets each outweigh the picker's own rule, whichever sheet comes first."""
    for face in FACES:
        for root, ending in ((":root", ""), (":root[data-four-colours]", "-four-colours")):
            image = f'url("../../img/previews/face-{face}{ending}-{letters[1]}.svg")'
            yield f'{root} .sample[data-face="{face}"]{{background-image:{image}}}'

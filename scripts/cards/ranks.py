"""The rank in a card's corner. It is a layer of its own, which every face shares and scales."""

from scripts.cards.svg import line, placed

# Strokes 20 units tall, so that ranks look the same whatever fonts a device has.
STROKES = {
    "A": "M0 20 7 0l7 20M2.5 14h9",
    "2": "M1 4.8C2-1.7 13-1.7 13 5.5 13 10.5 3 13.5 1 20h12.5",
    "3": "M1.5 0h11L6 8c9.5-1 9.5 12.2.5 12.2Q2.7 20.2.8 17.2",
    "4": "M10.5 20V0L0 14h14.5",
    "5": "M12.5 0H3L2 9c5-3.5 11.3-1 11.3 4.5 0 7.5-9.8 8.3-12.3 3.7",
    "6": "M11 0C4 0 .8 6 .8 13.8a6.2 6.3 0 1 0 0-.1",
    "7": "M.5 0h13Q6.7 9 5.5 20",
    "8": "M7 9a5.2 4.6 0 1 0-.1 0 6.2 5.6 0 1 0 .1 0",
    "9": "M3 20c7 0 10.2-6 10.2-13.8a6.2 6.3 0 1 0 0 .1",
    "T": "M-.5 2.5 2.5 0v20M8.5 7c0-9.5 10.5-9.5 10.5 0v6c0 9.5-10.5 9.5-10.5 0Z",
    "J": "M5 0h6.5v14c0 8-10 8.2-10.5 1.5",
    "Q": "M0 9C0-3.2 15-3.2 15 9v2C15 23.2 0 23.2 0 11ZM8.5 14l7 7",
    "K": "M1.5 0v20M13 0 1.5 12M6 8l7.5 12",
    "B": "M1.5 9.3h5c7.5 0 7.5-9.3 0-9.3h-5v20h5.5c8.5 0 8.5-10.7 0-10.7",
    "D": "M1 0v20h3.5c12.5 0 12.5-20 0-20Z",
    "R": "M1.5 20V0h5.5c8 0 8 10.8 0 10.8H1.5M7 10.8 13.5 20",
    "V": "M0 0l7 20 7-20",
}

_WIDTHS = {"T": 18.5, "Q": 15}  # the rest are 14

RANKS = "A23456789TJQK"
# For the jack, the queen and the king, in French and in German.
OTHER_LETTERS = "VDR", "BDK"

TOP, FOOT = 4, 26  # of the ink


def corner(letter: str, ink: str) -> str:
    weight = 3.7
    scale = (FOOT - TOP) / (20 + weight)
    left = 14.5 - scale * _WIDTHS.get(letter, 14) / 2
    return placed(line(STROKES[letter], ink, weight), left, TOP + scale * weight / 2, scale)

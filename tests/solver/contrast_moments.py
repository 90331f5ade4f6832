"""Moments from reviews of whole games: a position, both lines, and the reason to be given."""

from dataclasses import replace

from app.engine.variants import VARIANTS
from tests.support import board

STREETS = VARIANTS["streets"].rules

MOMENTS = [
    # The 10♥ goes home only to be taken down again.
    (
        board(
            "QS 7H KH QH",
            "5H AC JS TS 9S",
            "9C 6S JC 9H",
            "6C 5C 4C 3C 2C",
            "8H QD",
            "AC 7D",
            "KD 5D KC QC",
            "6H AD JC KH QH",
            "3D",
            "TD 2H 9D JH TH 9H",
            home="3S 8H AH 7D",
            waste="9D JS 8C 2C 3S 4S 3H TH 8S 5S QC 7C 4H TD 9C 7S 6C TC 2S 4C 8S",
            stock="QS JD 8C KS 7C 4S AS KS QD 4D 8D 2D 9S KD 5S 8D 3C 7S 6D 5C 6S TC TS JD KC JH",
        ),
        "3-f 3-7 w-2 d",
        "w-2 10-f 10-f 10-1 TH-1 d",
        "You sent the wrong 9♥ home. The one in column 10 was more in the way. The better play "
        "leaves only 1 card on top of the 2♥ in column 10, and yours leaves 4.",
    ),
    # A long combination, where the player only drew.
    (
        board(
            "QS 7H KH QH",
            "5H AC JS TS 9S 8S 7S",
            "9C",
            "6C 5C 4C 3C 2C",
            "8H QD",
            "AC 7D 6D",
            "KD 5D KC QC JC",
            "6H AD JC KH QH",
            "3D 2D",
            "TD 2H 9D JH TH 9H",
            home="6S AS 9H AH 8D",
            waste="9D JS 8C 2C 3S 4S 3H TH 8S 5S QC 7C 4H TD 9C 7S 6C TC 2S 4C QS JD 8C KS 7C KS "
            "QD 4D 8D 9S KD 3C",
            stock="5C 6S TC TS JD KC JH",
        ),
        "d",
        "2-f 2-f 2-f 2-f 2-f 2-f 4-f 4-f 4-f 4-f 4-f 10-4 10-f 10-8 TH-8 10-f 10-f 10-f "
        "5-10 5-4 8-f 8-f 1-f 1-f 1-4 1-f 8-1x2 8-5 8-f 9-f 9-f 2-8 8-4x2 w-2 6-8x2 6-f "
        "w-6 10-6 w-9 w-10 w-f d",
        "The better play digs the A♣ out of column 2, then empties column 4. In the end, 24 more "
        "cards are home.",
    ),
    # The better line fills the same column, and empties another.
    (
        board(
            "9H 4S KS",
            "",
            "JD 6H",
            "8H 3C JC 9C 8C 7C 6C",
            "TC 5D TH 4C",
            "KD QD JD",
            "AH JC 2D 8S",
            "7H JS 8D 7D",
            "3H 7S 6D 5D 4D 3D",
            "5H 5S 7H 6H 5H 4H",
            home="4C AC TS AS AH AD AD",
            waste="9D QH KH 3D 9H TH 9D 5C 8C 9C KH KC JH TC 7D 6S KS 6C 8H QC QD",
            stock="JS TD 7C 2H QH TS QC 8D JH TD 4D 3S 6D 3H 5C 2C KD 2H 9S 2D 2S KC 4H QS QS",
        ),
        "w-2 d",
        "7-2 7-f 9-f 9-f 9-f 9-f 9-2 9-10 8-f d",
        "You put the Q♦ in an empty column. You needed that room for the 8♠, and could then have "
        "emptied column 9. The better play digs the 2♦ out of column 7. In the end, 6 more cards "
        "are home.",
    ),
    # No diamond is home.
    (
        board(
            "QH 4D 9C 7C 6C",
            "6D 6H 8D 3D 2D",
            "QH 9S KS KD",
            "JC KH 5H 8C",
            "JS",
            "6S 9H 8H 7H",
            "4C 6D 3C JH TH",
            "2S 2C",
            "3H JD",
            "5C AD TC JC",
            home="3S AS 2H AH",
            waste="JD 9D 4C 8S KD 5S 8C 5C",
            stock="8S 5H 7H 6S 5D QC AD 7S TD 4D KH 5D TD 3D QD 9C JH 2C 4H KC 9D AC QD 3H QC TS "
            "2D KS 4S KC 5S 8D QS TC 2H 7C 4H TH JS 7S 6H 9H 6C QS 7D 3C TS AC 9S 7D 3S 4S "
            "8H",
        ),
        "w-1 d",
        "d",
        "You put the 5♣ on the 6♣ in column 1. The 4♦ there is not needed yet, but now "
        "4 cards must move before you can reach it.",
    ),
    # The card that is blamed is not on top of the waste.
    (
        board(
            "2D 4C AC KS QS",
            "5H 9H JS 9C",
            "QH JH",
            "6C",
            "KH 3D 9S 5S",
            "",
            "6H TS 9C KD QD JD",
            "4D 5S QS 2H",
            "AD 9H 8H 7H",
            "6H 7S JH",
            home="3C 3S 2H 4D",
            waste="6D 8D TD",
            stock="KH 7C JD TC QH 9D 4H 3H KC 4S 9D 7S QC 7D 2C 5D TC KS 3S 2S AH 5C 8H JC 8C 4C "
            "TD 3H 8D QC 7H 5C 6S 5H 4H AS KD 7D 8S KC JC TH 4S TH 5D 7C 8C JS 8S QD 6D 3C "
            "TS 9S 6C 6S",
        ),
        "w-7 w-6 d",
        "d",
        "You put the 8♦ in a column that was better kept empty. The 8♦ starts in the waste, under "
        "1 card.",
    ),
    # Three cards are left to draw.
    (
        board(
            "QD",
            "5H 9H JS 9C 8C 7C 6C 5C 4C 3C",
            "5D",
            "JH TH",
            "4S",
            "KC QC JC",
            "6H TS 9C 8C",
            "4D 5S QS",
            "JC",
            "",
            home="5C AC KS AS KH 4H KD 3D",
            waste="6D KH 7C JD TC QH 9D 7S 7D 2C TC KS 3S 2S 8H TD 8D QC 7H KD 8S KC",
            stock="9S 6C 6S",
        ),
        "w-10 d",
        "d",
        "You put the K♣ in an empty column. So late in the game, you needed that room "
        "to dig the 4♦ out of column 8.",
    ),
    # The better line makes the very same move, later.
    (
        replace(
            board(
                "",
                "7D JD 8D KS QD JC",
                "6D QC KD 6H 5S",
                "KC",
                "",
                "9H AH JH TS 9H 8S 7D 6C 5H 4C 3H",
                "JS 9D 6C",
                "KD",
                "4D 8C 9C KS",
                "QS 7C JC TH 9S 8H 7S 6D 5C 4H 3C",
                home="4C AC 7S 3S 5D 2D",
                waste="JH JD TD 2H 7H 5D 8D JS QS 5H 9C 9S 2H TS 8S QD 3D 4H 6H TC",
                stock="7H 5C KC AH 8H TD 2C QH TC KH QH 9D 4S 7C 8C KH 6S TH QC 3H",
            ),
            rules=STREETS,
        ),
        "w-1 w-5 w-3 w-f w-4 w-f d",
        "10-3x2 10-f 7-f 10-f 10-2x4 w-1 w-2 w-5 w-f 3-5 w-9 10-9 10-f 10-8 7-1 w-f "
        "3-2x2 w-10 w-5 w-f 10-f 7-f 8-f 9-4x2 9-f 9-7 9-f 9-f w-9 5-2x2 7-f 1-7 2-5x2 "
        "2-3x2 1-f 2-9x3 2-4x2 2-f 2-1x2 3-9x2 5-9x2 2-4 2-10 2-f 4-f 7-f 4-1x3 3-2 3-7 "
        "3-7 10-7 w-10 w-8 w-4 w-1 w-f 3-f 7-8 w-3 3S-5 w-5 w-f w-f d",
        "You put the 10♣ in an empty column too soon. First you needed that room to move the 4♥ "
        "and its run. The better play empties column 10. In the end, 20 more cards are home.",
    ),
    # The better line puts another king there.
    (
        replace(
            board(
                "TC 9D",
                "7D JD 8D KS QD JC",
                "6D QC KD 6H 5S 4H",
                "KC",
                "6H 5C 4H 3C",
                "9H AH JH TS 9H 8S 7D 6C 5H 4C 3H",
                "",
                "KD",
                "4D 8C 9C KS QD JS",
                "QS 7C JC TH 9S 8H 7S",
                home="6C AC 8S 3S 6D 3D",
                waste="JH JD TD 2H 7H 5D 8D JS QS 5H 9C 9S 2H TS 7H KC",
                stock="AH 8H TD 2C QH TC KH QH 9D 4S 7C 8C KH 6S TH QC 3H",
            ),
            rules=STREETS,
        ),
        "w-7 d",
        "5-3 9-4x2 9-7 d",
        "You put the K♣ in an empty column. It was better used for the K♠, to uncover the 9♣. The "
        "better play leaves only 2 cards on top of the 4♦ in column 9, and yours leaves 5.",
    ),
]

"""Who wears what, and how a figure is set on a card."""

from dataclasses import dataclass

from scripts.cards.court import dress, hats, heads, things
from scripts.cards.palette import (
    AUBURN,
    BLOND,
    BROWN,
    CREAM,
    DARK_GOLD,
    GOLD,
    LEAF,
    NAVY,
    OUTLINE,
    ROYAL,
    SCARLET,
    SILVER,
    SKIN,
    WHITE,
)
from scripts.cards.suits import BLACK, BLUE, GREEN, RED, Suit
from scripts.cards.svg import beads, clipped, double_headed, flipped, line, outlined, placed, shape

COURT = "JQK"
_WASH = "#e9b94926"  # clear enough for the tint of a lit card to show through

# A figure is dressed mostly in its suit's colour, so that the picture never belies the index.
_COLOURS = {
    BLACK: (NAVY, SCARLET),
    RED: (SCARLET, NAVY),
    GREEN: (LEAF, SCARLET),
    BLUE: (ROYAL, NAVY),
}


@dataclass(frozen=True)
class Figure:
    body: str
    head: str
    small_thing: str
    tall_thing: str

    def bust(self) -> str:
        return self.body + placed(self.head, 0, 0, 1.06)


def _king(suit: str, main: str, second: str) -> Figure:
    turned, full = heads.turned_face(heads.SMILE), heads.full_face(heads.SMILE)
    match suit:
        case "S":
            beard = heads.forked_beard(SILVER) + heads.moustache(SILVER)
            head = heads.curled_hair(SILVER) + turned + placed(beard, -1, 0)
            return Figure(
                dress.mantle(main, second, "stars", ermine=True) + dress.chain(main),
                flipped(head + hats.pointed_crown(second)),
                things.SCROLL,
                things.SWORD,
            )
        case "H":
            beard = heads.curly_beard(BLOND) + heads.moustache(BLOND)
            return Figure(
                dress.mantle(main, second, "lattice", ermine=True) + dress.chain(main),
                heads.flowing_hair(BLOND) + full + beard + hats.arched_crown(main),
                things.GOBLET,
                things.mace(main),
            )
        case "C":
            beard = heads.pointed_beard(BROWN) + heads.moustache(BROWN)
            return Figure(
                dress.mantle(main, second, "scales", ermine=False) + dress.chain(WHITE),
                heads.bobbed_hair(BROWN) + turned + placed(beard, -1, 0) + hats.leafy_crown(second),
                things.BOOK,
                things.sceptre(second),
            )
        case _:
            beard = heads.curly_beard(SILVER) + heads.moustache(SILVER)
            return Figure(
                dress.mantle(main, second, "chevrons", ermine=False) + dress.chain(main),
                heads.ringlets(SILVER) + turned + placed(beard, -1, 0) + hats.flared_crown(main),
                things.orb(second),
                things.AXE,
            )


def _queen(suit: str, main: str, second: str) -> Figure:
    turned, full = heads.turned_face(heads.LIPS), heads.full_face(heads.LIPS)
    neck = dress.neckline(SKIN, main)
    match suit:
        case "S":
            return Figure(
                heads.veil(SILVER) + dress.gown(main, second, "spots") + neck,
                turned + heads.parting(OUTLINE) + heads.EARRINGS + hats.lily_coronet(second),
                things.tulip(second),
                things.sceptre(second),
            )
        case "H":
            hair = heads.flowing_hair(BLOND)
            return Figure(
                dress.gown(main, second, "scales") + neck,
                hair + heads.NECK + turned + heads.parting(BLOND) + hats.pearl_coronet(main),
                things.DOVE,
                things.rose(main),
            )
        case "C":
            hair = heads.plaits(AUBURN) + heads.parting(AUBURN)
            return Figure(
                heads.veil(WHITE) + dress.gown(main, second, "lattice") + neck,
                flipped(turned + hair + hats.petal_coronet(second)),
                things.APPLE,
                things.DAISY,
            )
        case _:
            hair = heads.parting(BROWN) + heads.coils(GOLD)
            return Figure(
                dress.STANDING_COLLAR + dress.gown(main, second, "stars") + neck,
                full + hair + hats.diadem(main),
                things.fan(main),
                things.lily(GOLD),
            )


def _jack(suit: str, main: str, second: str) -> Figure:
    turned = heads.turned_face(heads.SMILE)
    match suit:
        case "S":
            return Figure(
                dress.doublet(main, second, "chevrons") + heads.NECK + dress.HIGH_COLLAR,
                flipped(heads.PROFILE + heads.swept_hair(BLOND) + hats.flat_cap(main)),
                things.KEY,
                things.spear(second),
            )
        case "H":
            return Figure(
                dress.doublet(main, second, "stripes") + heads.NECK + dress.FALLING_COLLAR,
                heads.PROFILE + heads.swept_hair(AUBURN) + hats.beret(main),
                things.LEAF_SPRIG,
                things.HALBERD,
            )
        case "C":
            hair = heads.bobbed_hair(BLOND)
            return Figure(
                dress.doublet(main, second, "spots") + heads.NECK + dress.cape(GOLD),
                hair + heads.NECK + turned + heads.fringe(BLOND) + hats.hunting_cap(main),
                things.HORN,
                things.BOW,
            )
        case _:
            face = turned + heads.fringe(BROWN)
            return Figure(
                dress.doublet(main, second, "lattice"),
                flipped(heads.ringlets(BROWN) + dress.RUFF + face + hats.puffed_cap(main)),
                things.purse(second),
                things.SWORD,
            )


def _figure(rank: str, suit: Suit) -> Figure:
    return {"J": _jack, "Q": _queen, "K": _king}[rank](suit.letter, *_COLOURS[suit.ink])


def _sash(rank: str, main: str, second: str) -> str:
    band, middle = "M4 61.5 96 73.5v5L4 66.5Z", "M8 64.52 92.1 75.49"
    cloth, trim = {
        "K": (GOLD, beads(middle, main, 2.6, 5.294)),
        "Q": (GOLD, line(middle, second, 3.2) + beads(middle, WHITE, 1.9, 3.529)),
        "J": (GOLD, line("M4.5 64.06 95.5 75.94", main, 1.2)),
    }[rank]
    return outlined(shape(band, cloth), OUTLINE, 0.55) + trim


def court_card(rank: str, suit: Suit) -> str:
    """Two halves that meet at a sash, in a frame that steps around each index."""
    figure, (main, second) = _figure(rank, suit), _COLOURS[suit.ink]
    sleeve = second if rank == "J" else main
    half = (
        placed(figure.bust(), 63.5, 33)
        + placed(figure.small_thing + things.hand(sleeve), 17, 53)
        + placed(figure.tall_thing + things.hand(sleeve), 87.5, 56.5)
    )
    frame = (
        "M4 33q0-4 4-4H40q7 0 7-7V8q0-4 4-4H92q4 0 4 4"
        "V107q0 4-4 4H60q-7 0-7 7v14q0 4-4 4H8q-4 0-4-4Z"
    )
    ground = f"<path d='{frame}' fill='{_WASH}' stroke='{DARK_GOLD}' stroke-width='.6'/>"
    figures = clipped(outlined(half, OUTLINE, 0.55), "M4 0H96V76L4 64Z")
    return ground + double_headed(figures) + _sash(rank, main, second)


def portrait(rank: str, suit: Suit) -> str:
    """Head and shoulders, in the lower half of a card."""
    panel = "M6 129V66q0-9 9-9H85q9 0 9 9v63q0 5-5 5H11q-5 0-5-5Z"
    bust = placed(outlined(_figure(rank, suit).bust(), OUTLINE, 0.55), 50, 96, 1.38)
    return shape(panel, CREAM) + clipped(bust, panel) + line(panel, DARK_GOLD, 0.8)

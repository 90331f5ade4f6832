"""The games, and their names."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from app.engine.cards import LONGEST_WORD
from app.engine.errors import MalformedError
from app.engine.malformed import MisspeltGame, NoSuchGame
from app.engine.rules import Build, Rules
from app.reason import N_, Verbatim


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    rules: Rules
    aliases: tuple[str, ...] = ()


FORTY_THIEVES = Variant(
    "forty-thieves",
    N_("Forty Thieves"),
    Rules(),
    (
        N_("40 Thieves"),
        N_("Napoleon at St Helena"),
        "Big Forty",
        "Le Cadran",
        N_("Roosevelt at San Juan"),
    ),
)

# A new game goes last: a layout that names none is read as the first that fits it.
VARIANTS = {
    variant.key: variant
    for variant in (
        FORTY_THIEVES,
        Variant("josephine", N_("Josephine"), Rules(runs=True)),
        Variant("lucas", N_("Lucas"), Rules(columns=13, depth=3, aces=True)),
        Variant("limited", N_("Limited"), Rules(columns=12, depth=3)),
        Variant("streets", N_("Streets"), Rules(build=Build.ALTERNATE)),
        Variant("maria", N_("Maria"), Rules(columns=9, build=Build.ALTERNATE), ("Maria Luisa",)),
        Variant("indian", N_("Indian"), Rules(depth=3, hidden=1, build=Build.OTHER_SUIT)),
        Variant(
            "number-ten",
            N_("Number Ten"),
            Rules(hidden=2, build=Build.ALTERNATE, runs=True),
            (N_("Number 10"),),
        ),
        Variant(
            "rank-and-file",
            N_("Rank and File"),
            Rules(hidden=3, build=Build.ALTERNATE, runs=True),
            ("Dress Parade",),
        ),
        Variant(
            "sixty-thieves",
            N_("Sixty Thieves"),
            Rules(decks=3, columns=12, depth=5),
            (N_("60 Thieves"),),
        ),
    )
}
KEYS = tuple(map(Verbatim, VARIANTS))


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    spelled = name.casefold().replace("&", "and").replace("saint", "st")
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFD", spelled))


NAMES = {
    folded(name): variant
    for variant in VARIANTS.values()
    for name in (variant.name, *variant.aliases)
}


def variants_matching(text: str, translated: Callable[[str], str] = str) -> list[Variant]:
    """The games with `text` somewhere in a name or an alias, or in the translation of one."""
    if len(text) > LONGEST_WORD:
        return []
    wanted = folded(text)
    return [
        game
        for game in VARIANTS.values()
        if any(
            wanted in folded(name) or wanted in folded(translated(name))
            for name in (game.name, *game.aliases)
        )
    ]


def variant_named(name: str) -> Variant | None:
    """The game with this key, name or alias, in any case and with any punctuation."""
    return NAMES.get(folded(name)) if len(name) <= LONGEST_WORD else None


def variant_near(name: str, *, strictly: bool = False) -> Variant | None:
    """The game that a misspelt name is likeliest to mean; `strictly`, by a slip or two at most."""
    typed = folded(name[:40])
    names = [
        known
        for known in NAMES
        if not strictly
        or (abs(len(known) - len(typed)) <= len(known) // 5 and known[0] == typed[:1])
    ]
    close = get_close_matches(typed, names, n=1, cutoff=0.8 if strictly else 0.7)
    return NAMES[close[0]] if close else None


def parse_variant(name: str) -> Variant:
    if variant := variant_named(name):
        return variant
    meant = variant_near(name)
    fault = MisspeltGame(name, Verbatim(meant.name)) if meant else NoSuchGame(name, KEYS)
    raise MalformedError(fault)

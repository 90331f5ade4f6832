"""The ten games."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from app.engine.errors import MalformedError, quoted
from app.engine.rules import Build, Rules


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    rules: Rules
    aliases: tuple[str, ...] = ()


FORTY_THIEVES = Variant(
    "forty-thieves",
    "Forty Thieves",
    Rules(),
    ("40 Thieves", "Napoleon at St Helena", "Big Forty", "Le Cadran", "Roosevelt at San Juan"),
)

VARIANTS = {
    variant.key: variant
    for variant in (
        FORTY_THIEVES,
        Variant("josephine", "Josephine", Rules(runs=True)),
        Variant("lucas", "Lucas", Rules(columns=13, depth=3, aces=True)),
        Variant("limited", "Limited", Rules(columns=12, depth=3)),
        Variant("streets", "Streets", Rules(build=Build.ALTERNATE)),
        Variant("maria", "Maria", Rules(columns=9, build=Build.ALTERNATE)),
        Variant("indian", "Indian", Rules(depth=3, hidden=1, build=Build.OTHER_SUIT)),
        Variant("number-ten", "Number Ten", Rules(hidden=2, build=Build.ALTERNATE, runs=True)),
        Variant(
            "rank-and-file",
            "Rank and File",
            Rules(hidden=3, build=Build.ALTERNATE, runs=True),
            ("Dress Parade",),
        ),
        Variant("sixty-thieves", "Sixty Thieves", Rules(decks=3, columns=12, depth=5)),
    )
}


def _folded(name: str) -> str:
    spelled = name.casefold().replace("&", "and").replace("saint", "st").replace("é", "e")
    return re.sub(r"[\W_]", "", spelled)


_BY_NAME = {
    _folded(name): variant
    for variant in VARIANTS.values()
    for name in (variant.name, *variant.aliases)
}


def variant_mentioned(text: str) -> Variant | None:
    """The game that a title speaks of. Forty Thieves also names the family, so it comes last."""
    folded = _folded(text)
    return next((variant for name, variant in reversed(_BY_NAME.items()) if name in folded), None)


def search_terms(variant: Variant) -> list[str]:
    return [name for name, named in _BY_NAME.items() if named is variant]


def variants_matching(text: str) -> list[Variant]:
    """The games with `text` somewhere in a name or an alias."""
    wanted = _folded(text)
    return [v for v in VARIANTS.values() if any(wanted in term for term in search_terms(v))]


def parse_variant(name: str) -> Variant:
    """The game with this key, name or alias, in any case and with any punctuation."""
    if variant := _BY_NAME.get(_folded(name)):
        return variant
    close = get_close_matches(_folded(name[:40]), _BY_NAME, n=1, cutoff=0.7)
    advice = (
        f"Did you mean {_BY_NAME[close[0]].name}?"
        if close
        else f"The games are {', '.join(VARIANTS)}."
    )
    raise MalformedError(f"There is no game called {quoted(name)}. {advice}")

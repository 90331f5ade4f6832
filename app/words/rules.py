"""A game's rules in words. Every sentence is drawn from the rules value, so none can drift."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.engine.rules import HOUSE_RULES, Build, Rules, rule_words
from app.engine.variants import FORTY_THIEVES, Variant
from app.reason import N_
from app.words.language import _, ngettext

_YES_OR_NO = {"yes": N_("Yes"), "no": N_("No")}
_BUILDING = {
    Build.SUIT: N_("Columns build down in suit."),
    Build.ALTERNATE: N_("Columns build down in alternating colours."),
    Build.OTHER_SUIT: N_("Columns build down in any suit but their own."),
    Build.ANY: N_("Columns build down in any suit."),
}
_BUILT = {
    # Translators: said of the columns, in a list: "10 columns of 4, built in suit".
    Build.SUIT: N_("built in suit"),
    Build.ALTERNATE: N_("built in alternating colours"),
    Build.OTHER_SUIT: N_("built in any suit but their own"),
    Build.ANY: N_("built in any suit"),
}


@dataclass(frozen=True, slots=True)
class _RuleWords:
    label: str  # in the chooser
    brief: Callable[[Rules], str]  # an item for a list, such as "any waste card plays"
    heading: str  # on the rules page; rules may share one
    fact: Callable[[Rules], str]  # the sentence under that heading
    choices: Mapping[str, str] = field(default_factory=dict)  # for its words that are not numbers


def other_names(variant: Variant) -> str:
    return ", ".join(map(_, variant.aliases))


def decks(rules: Rules) -> str:
    return ngettext(
        "%(count)s deck of cards.",
        "%(count)s decks of cards.",
        rules.decks,
    )


def columns(rules: Rules) -> str:
    return ngettext(
        "%(columns)s columns of %(count)s card, and %(stock)s in the stock.",
        "%(columns)s columns of %(count)s cards, and %(stock)s in the stock.",
        rules.depth,
        columns=rules.columns,
        stock=rules.stock_size,
    )


def _shape(rules: Rules) -> str:
    # Translators: an item in a list of a game's rules, as in "10 columns of 4, built in suit".
    return _("%(columns)s columns of %(depth)s", columns=rules.columns, depth=rules.depth)


def _face_down(rules: Rules) -> str:
    if not rules.hidden:
        return _("Every card in the columns is face up.")
    return ngettext(
        "%(count)s card in each column is face down.",
        "%(count)s cards in each column are face down.",
        rules.hidden,
    )


def building(rules: Rules) -> str:
    return _(_BUILDING[rules.build])


def passes(rules: Rules) -> str:
    if rules.redeals is None:
        return _("You can turn the waste over for a redeal as often as you like.")
    if not rules.redeals:
        return _("You go through the stock only once.")
    return ngettext(
        "You can turn the waste over for %(count)s redeal.",
        "You can turn the waste over for %(count)s redeals.",
        rules.redeals,
    )


def _redeals(rules: Rules) -> str:
    if rules.redeals is None:
        return _("unlimited redeals")
    return ngettext("%(count)s redeal", "%(count)s redeals", rules.redeals)


# By the keys of HOUSE_RULES. A test holds the two together.
RULE_WORDS = {
    "decks": _RuleWords(
        N_("Decks"),
        lambda rules: ngettext("%(count)s deck", "%(count)s decks", rules.decks),
        N_("Decks"),
        decks,
    ),
    "columns": _RuleWords(N_("Columns"), _shape, N_("Columns"), columns),
    "depth": _RuleWords(N_("Cards in a column"), _shape, N_("Columns"), columns),
    "hidden": _RuleWords(
        N_("Of those, face down"),
        # Translators: of the cards in each column, in a list: "10 columns of 4, 2 face down".
        lambda rules: ngettext("%(count)s face down", "%(count)s face down", rules.hidden),
        N_("Face down"),
        _face_down,
    ),
    "build": _RuleWords(
        N_("Columns build down"),
        lambda rules: _(_BUILT[rules.build]),
        N_("Building"),
        building,
        {
            "suit": N_("In suit"),
            "alternate": N_("In alternating colours"),
            "other-suit": N_("In any other suit"),
            "any": N_("In any suit"),
        },
    ),
    "runs": _RuleWords(
        N_("Runs move together"),
        lambda rules: _("runs move together") if rules.runs else _("one card moves at a time"),
        N_("Moving"),
        lambda rules: _("Runs move together.") if rules.runs else _("One card moves at a time."),
        _YES_OR_NO,
    ),
    "aces": _RuleWords(
        N_("Aces start home"),
        lambda rules: _("aces start home") if rules.aces else _("aces are dealt"),
        N_("Aces"),
        lambda rules: (
            _("The aces start home.")
            if rules.aces
            else _("The aces are dealt like any other card.")
        ),
        _YES_OR_NO,
    ),
    "waste": _RuleWords(
        N_("From the waste, play"),
        lambda rules: (
            _("any waste card plays") if rules.waste == "any" else _("the top waste card plays")
        ),
        N_("Waste"),
        lambda rules: (
            _("Any card in the waste can be played.")
            if rules.waste == "any"
            else _("Only the top card of the waste can be played.")
        ),
        {"top": N_("The top card"), "any": N_("Any card")},
    ),
    "redeals": _RuleWords(
        N_("Redeals"), _redeals, N_("Stock"), passes, {"unlimited": N_("Unlimited")}
    ),
}


class RuleChoice(NamedTuple):
    key: str
    label: str
    options: dict[str, str]  # each word of the rule, as the chooser shows it


def house_rule_choices() -> list[RuleChoice]:
    return [
        RuleChoice(key, _(RULE_WORDS[key].label), {word: _option(key, word) for word in words})
        for key, words in HOUSE_RULES.items()
    ]


def _facts(rules: Rules) -> dict[str, str]:
    """By heading."""
    return {_(words.heading): words.fact(rules) for words in RULE_WORDS.values()}


def differences(rules: Rules, base: Rules) -> dict[str, tuple[str, str]]:
    """By heading: how it is under these rules, and how it is under `base`."""
    standard = _facts(base)
    return {
        heading: (fact, standard[heading])
        for heading, fact in _facts(rules).items()
        if fact != standard[heading]
    }


def in_brief(rules: Rules) -> str:
    """Its shape, how it builds, and whatever else sets it apart from Forty Thieves."""
    return _listed(rules, {"columns", "build", *_changed(rules, FORTY_THIEVES.rules)})


def house_rules_in_words(rules: Rules, base: Rules) -> str:
    return _listed(rules, _changed(rules, base))


def _option(key: str, word: str) -> str:
    return word if word.isdigit() else _(RULE_WORDS[key].choices[word])


def _changed(rules: Rules, base: Rules) -> set[str]:
    return {key for key, _word in rule_words(rules).items() - rule_words(base).items()}


def _listed(rules: Rules, keys: set[str]) -> str:
    items = dict.fromkeys(words.brief(rules) for key, words in RULE_WORDS.items() if key in keys)
    return ", ".join(items)

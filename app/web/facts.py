"""A game's rules in words. Every sentence is drawn from the rules value, so none can drift."""

from app.engine.errors import counted
from app.engine.rules import Rules
from app.engine.variants import FORTY_THIEVES


def facts(rules: Rules) -> dict[str, str]:
    """By heading."""
    return {
        "Pack": f"{counted(rules.decks, 'deck')}: {rules.pack_size} cards, "
        f"for {4 * rules.decks} foundations.",
        "Columns": f"{rules.columns} columns of {counted(rules.depth, 'card')}, "
        f"which leaves {rules.stock_size} in the stock.",
        "Face down": f"{counted(rules.hidden, 'card')} in each column. "
        "A card turns up as soon as it is uncovered."
        if rules.hidden
        else "None: every card in the columns is face up.",
        "Aces": "They start on the foundations." if rules.aces else "They are dealt with the rest.",
        "Building": f"Columns build down {rules.build.phrase}.",
        "Moving": "A run, or any top part of one, moves as a unit."
        if rules.runs
        else "One card at a time.",
        "Waste": "Any card in it can be played."
        if rules.waste == "any"
        else "Only its top card can be played.",
        "Stock": f"Turned one card at a time, {_passes(rules)}.",
    }


def differences(rules: Rules) -> dict[str, tuple[str, str]]:
    """By heading: how it is under these rules, and how it is in Forty Thieves."""
    standard = facts(FORTY_THIEVES.rules)
    return {
        heading: (fact, standard[heading])
        for heading, fact in facts(rules).items()
        if fact != standard[heading]
    }


def in_brief(rules: Rules) -> str:
    parts = (
        rules.decks != FORTY_THIEVES.rules.decks and counted(rules.decks, "deck"),
        f"{rules.columns} columns of {rules.depth}",
        rules.hidden and f"{rules.hidden} face down",
        f"built {rules.build.phrase}",
        rules.runs and "runs move",
        rules.aces and "aces start home",
    )
    return ", ".join(part for part in parts if isinstance(part, str)) + "."


def _passes(rules: Rules) -> str:
    if rules.redeals is None:
        return "with unlimited redeals"
    return f"with {counted(rules.redeals, 'redeal')}" if rules.redeals else "in a single pass"

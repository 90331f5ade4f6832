"""The spread waste: every card beneath the top one, in a tray."""

from app.engine.rules import Rules


def always_spread(rules: Rules) -> bool:
    """A card that can be played must be in sight."""
    return rules.waste == "any"


def spread_attribute(rules: Rules) -> str:
    """For the board. The tray is laid out once, for as many cards as it could ever hold."""
    size = "small" if rules.stock_size <= 72 else "large" if rules.stock_size <= 104 else "huge"
    return f'data-spread="{size}"'


def tray(cards: str) -> str:
    return f'<div class="tray">{cards}</div>'

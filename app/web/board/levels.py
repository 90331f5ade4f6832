"""What the table says of the levels of new games."""

from app.domain.levels import Level
from app.services import levels
from app.services.games.view import GameView
from app.words.language import _
from app.words.levels import level_words


def level_of_new_game(game: GameView) -> Level | None:
    """The player's own; but if that cannot be had here, and they took the nearest, that again."""
    variant, rules, chosen = game.variant, game.view.rules, game.preferences.next_level
    is_missing = chosen and levels.why_not(variant, rules, chosen)
    if chosen and is_missing and game.level is levels.nearest(variant, rules, chosen):
        return game.level
    return chosen


def level_note(game: GameView, level: Level | None) -> str:
    match levels.why_not(game.variant, game.view.rules, level):
        case None:
            return level_words(level).promise
        case levels.NoEasyHouseRules():
            return _("There are none under house rules.")
        case levels.HardDealsAreRare():
            return _("Too rare in this game.")
    return _("There are none for this game.")

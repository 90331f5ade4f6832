"""Who is offered the lessons on the table."""

from app.services import lessons
from app.services.callers import Caller, find_player
from app.services.games.view import GameView
from app.services.site import Site
from app.store import exercises, summaries

FIRST_TAPS = 5  # so many may be only to see what happens


def is_starting_out(site: Site, caller: Caller, game: GameView) -> bool:
    """A visitor; or a newcomer in the first taps of their first game, who has begun no lesson."""
    if game.version >= FIRST_TAPS or game.exercise:
        return False
    with site.read() as connection:
        player = find_player(connection, caller)
        if player is None:
            return not game.id
        if not game.id or game.preferences.level != "newcomer":
            return False
        played = summaries.history(connection, player.id, 0, 2)
        has_no_other = all(each.id == game.id for each in played)
        return has_no_other and not exercises.results(connection, player.id, lessons.MODE)

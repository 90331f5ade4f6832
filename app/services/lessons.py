"""How far a player has come with the lessons."""

from app.services.callers import Caller, player_or_visitor
from app.services.exercises import playing
from app.services.site import Site
from app.store import exercises

MODE = "lesson"
_A_REGULARS_GAMES = 5


def done(site: Site, caller: Caller) -> set[str]:
    """The keys of those that they have finished, shown or not."""
    return {result.key for result in playing.results(site, caller, MODE) if result.solved}


def is_regular(site: Site, caller: Caller) -> bool:
    """Whether they have played enough games to have no need of the course."""
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        return bool(player and exercises.has_real_games(connection, player.id, _A_REGULARS_GAMES))

"""How far a player has come with the lessons."""

from app.services.callers import Caller
from app.services.exercises import playing
from app.services.site import Site

MODE = "lesson"


def done(site: Site, caller: Caller) -> set[str]:
    """The keys of those that they have finished, shown or not."""
    return {result.key for result in playing.results(site, caller, MODE) if result.solved}

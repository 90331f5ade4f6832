"""Where in a game's line its player had help. The log says, so no move has to keep track."""

from functools import lru_cache
from itertools import accumulate

from app.engine.deals import Deal
from app.engine.game import COPIED, HELP, Game
from app.engine.position import Position, apply, opening


@lru_cache(maxsize=64)
def helped_positions(deal: Deal, log: str, *, unlogged: bool = False) -> frozenset[int]:
    """Those at which help was given, or an undo or a restart had shown cards still to come.

    If only the first help was logged (`unlogged`), any position since then may have had more.
    """
    game = Game.start(deal)
    fewest_unseen = game.view.unseen_count
    helped: set[Position] = set()
    entries = log.split()
    for entry in entries:
        game = game.follow(entry)
        fewest_unseen = min(fewest_unseen, game.view.unseen_count)
        knows_more = game.view.unseen_count > fewest_unseen
        if entry == HELP or knows_more or (unlogged and game.assisted):
            helped.add(game.position)
    if COPIED in entries:
        return frozenset(range(game.moves + 1))
    positions = accumulate(game.line, apply, initial=opening(deal))
    return frozenset(index for index, position in enumerate(positions) if position in helped)

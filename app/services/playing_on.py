"""Practice games that start from a position of another game: a replay's, or a review's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import reduce

from app.domain.unseen import reshuffled
from app.engine.deals import Deal
from app.engine.game import HELP
from app.engine.moves import Move
from app.engine.position import Position, apply, opening, starting_from
from app.services import dealing, practice, replays
from app.services.callers import Caller
from app.services.dealing import Dealt
from app.services.errors import InvalidError
from app.services.refusals import NoSuchMove, NothingLeftToPlay
from app.services.reviews import asking, work
from app.services.site import Site
from app.store.database import Connection
from app.store.values import Origin, Player, StoredGame


def try_again(site: Site, caller: Caller, game_id: str, move: int) -> Dealt:
    """From one's own ended game. At a moment of its review, the advice goes along.

    While the game is sealed, the cards unseen at that position are shuffled afresh.
    """
    stored, game = asking.ended_game(site, caller, game_id)
    subject = work.subject_of(stored)
    position = _position_after(stored.game.deal, subject.line, move)
    origin = Origin(stored.id, move, reshuffled=game.sealed and position.view.unseen_count > 1)
    review = work.recall(site, subject)
    if move == len(subject.line):
        origin = replace(origin, better=tuple(map(str, review.way_to_win)))
    for mistake in review.mistakes:
        if mistake.move == move:
            played, better = (tuple(map(str, line)) for line in (mistake.played, mistake.better))
            origin = replace(origin, played=played, better=better)
    start = reshuffled(position) if game.sealed else position
    return _deal(site, caller, starting_from(game.variant, start), origin)


def from_replay(site: Site, caller: Caller, address: str, move: int) -> Dealt:
    return from_line(site, caller, *replays.watched_line(site, caller, address), move)


def from_line(site: Site, caller: Caller, deal: Deal, line: Sequence[Move], move: int) -> Dealt:
    """For a deal whose every card the caller may know."""
    return _deal(site, caller, starting_from(deal.variant, _position_after(deal, line, move)))


def _position_after(deal: Deal, line: Sequence[Move], move: int) -> Position:
    if move > len(line):
        raise InvalidError(NoSuchMove(len(line)))
    position = reduce(apply, line[:move], opening(deal))
    if position.view.won:
        raise InvalidError(NothingLeftToPlay())
    return position


def _deal(site: Site, caller: Caller, cards: Deal, origin: Origin | None = None) -> Dealt:
    """Its player has seen how the other game went on, so it is assisted from the start."""

    def helped(connection: Connection, _: Player, now: datetime) -> StoredGame:
        stored = practice.new_game(connection, cards, now)
        return replace(stored, game=stored.game.helped(), origin=origin)

    return dealing.hand_out(site, caller, helped, log=f"{HELP} ")

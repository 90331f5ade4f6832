"""Par: how the coach does on a match's deal. It is played when first wanted, and then kept."""

from contextlib import suppress
from functools import partial
from time import monotonic

from app.domain.matches import Result
from app.engine.deals import numbered_deal
from app.engine.moves import Move
from app.engine.position import opening
from app.engine.variants import VARIANTS
from app.services import coach_games
from app.services.background import Task
from app.services.callers import Caller
from app.services.errors import NotAllowedError, TryLaterError
from app.services.findings import read_moves, written
from app.services.matches.access import deals_shown, open_to
from app.services.matches.refusals import FinishTheDealFirst
from app.services.site import Site
from app.store import matches
from app.store.matches import Match, MatchDeal


def of_deals(site: Site, match: Match, deals: range, wait: float = 0) -> dict[int, Result]:
    """Those that are known, or become known within so many seconds. The rest are set going."""
    return known(match, _worked_out(site, match, deals, wait))


def of_finished_deal(
    site: Site, caller: Caller, match_id: str, deal: int, wait: float
) -> Result | None:
    now = site.now()
    with site.read() as connection:
        player, match = open_to(connection, caller, match_id)
        own = matches.entries(connection, match, now, player.id)
    if deal not in deals_shown(match, own, now):
        raise NotAllowedError(FinishTheDealFirst())
    return of_deals(site, match, range(deal, deal + 1), wait).get(deal)


def known(match: Match, stored: list[MatchDeal]) -> dict[int, Result]:
    pack = VARIANTS[match.variant].rules.pack_size
    return {
        each.deal: Result(each.par_home, len(each.par_moves.split()), each.par_home == pack)
        for each in stored
        if each.par_home is not None and each.par_moves is not None
    }


def line_of(site: Site, match: Match, deal: int, wait: float = 0) -> tuple[Move, ...] | None:
    """The coach's moves, which are as secret as the deal until the match closes."""
    stored = _worked_out(site, match, range(deal, deal + 1), wait)
    moves = stored[0].par_moves if stored else None
    return None if moves is None else read_moves(moves)


def _worked_out(site: Site, match: Match, deals: range, wait: float) -> list[MatchDeal]:
    stored, deadline = _stored(site, match, deals), monotonic() + wait
    tasks = []
    with suppress(TryLaterError):
        for each in stored:
            if each.par_home is None:
                make = partial(_Par, site, match, each)
                tasks.append(site.background.join_or_add((match.id, each.deal), make))
    if not (tasks and wait):
        return stored
    for task in tasks:
        site.background.watch(task, lambda: False, max(0, deadline - monotonic()))
    return _stored(site, match, deals)


def _stored(site: Site, match: Match, deals: range) -> list[MatchDeal]:
    with site.read() as connection:
        return [each for each in matches.deals_of(connection, match.id) if each.deal in deals]


class _Par(Task):
    stage = 1  # after the first step of anyone's review

    def __init__(self, site: Site, match: Match, deal: MatchDeal) -> None:
        super().__init__(owner=match.id)
        self.site, self.match, self.deal = site, match, deal

    def step(self) -> bool:
        start = opening(numbered_deal(VARIANTS[self.match.variant], self.deal.number))
        played = coach_games.played_from(self.site, start)
        with self.site.write() as connection:
            moves = written(played.moves)
            matches.keep_par(connection, self.match.id, self.deal.deal, played.home, moves)
        self.finished = True
        return True

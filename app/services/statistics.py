"""A player's own figures, worked out from their games, and the list of those games."""

from dataclasses import dataclass
from datetime import datetime

from app.domain.kinds import SHOWN_APART, Kind
from app.engine.variants import VARIANTS, Variant
from app.reason import Reason, Verbatim
from app.services.callers import Caller, player_or_visitor, require_player
from app.services.errors import InvalidError
from app.services.games.seals import summary_as_of
from app.services.paging import Page, page_of
from app.services.progress.book import EVERYTHING, LEVELS, SORTS, Book
from app.services.progress.counting import book_of
from app.services.progress.tally import Figures, Tally
from app.services.site import Site
from app.store import fresh_starts, summaries
from app.store.values import GameSummary


class UnknownSort(Reason, code="bad-request"):
    sorts: tuple[Verbatim, ...]


@dataclass(frozen=True, slots=True)
class Statistics:
    """Of one variant or of all, and of one sort of deal or of all."""

    chosen: Tally
    by_variant: dict[str, Figures]  # within the chosen sort; here and below, only those played
    by_sort: dict[str, Figures]  # within the chosen variant
    standard: Figures
    has_played: bool  # anything that counts, whatever was chosen
    since: datetime | None  # the player's fresh start

    @property
    def apart(self) -> dict[Kind, Figures]:
        return {kind: self.by_sort[kind] for kind in SHOWN_APART if kind in self.by_sort}

    @property
    def levels(self) -> dict[str, Figures]:
        return {level: self.by_sort[level] for level in LEVELS if level in self.by_sort}


def statistics(
    site: Site, caller: Caller, variant: Variant | None = None, sort: str = EVERYTHING
) -> Statistics:
    """A visitor to the page who has never played has no games."""
    if sort not in (EVERYTHING, *SORTS):
        raise InvalidError(UnknownSort(tuple(map(Verbatim, (EVERYTHING, *SORTS)))))
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        fresh_start = fresh_starts.of_player(connection, player.id) if player else None
    book = book_of(site, player.id) if player else Book()
    key = variant.key if variant else None
    by_variant = {each: book.tally(each, sort) for each in VARIANTS}
    by_sort = {each: book.tally(key, each) for each in SORTS}
    return Statistics(
        chosen=book.tally(key, sort),
        by_variant={each: tally.figures for each, tally in by_variant.items() if tally.played},
        by_sort={each: tally.figures for each, tally in by_sort.items() if tally.played},
        standard=by_sort[Kind.STANDARD].figures,
        has_played=bool(book.tallies),
        since=fresh_start.made_at if fresh_start else None,
    )


def start_afresh(site: Site, caller: Caller, *, afresh: bool) -> datetime | None:
    """Counts only the games dealt from now on; or else every game again. Nothing is erased."""
    now = site.now()
    with site.write() as connection:
        player = require_player(connection, caller, lock=True)
        if afresh:
            fresh_starts.make(connection, player.id, now)
        else:
            fresh_starts.remove(connection, player.id)
    return now if afresh else None


def history(site: Site, caller: Caller, number: int) -> Page[GameSummary]:
    """The games that the caller has begun, the newest first."""
    now = site.now()
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        if player is None:
            return Page([], number, more=False)
        return page_of(
            number,
            lambda offset, limit: [
                summary_as_of(game, now)
                for game in summaries.history(connection, player.id, offset, limit)
            ],
        )

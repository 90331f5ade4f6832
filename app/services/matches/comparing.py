"""Two ended games on a match's deal, side by side: which two, and whether they may be seen."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from app.domain.matches import Entry, Result
from app.domain.side_by_side import Place, SideBySide, helped_from, line_up
from app.engine.position import opening
from app.reason import Reason
from app.services.callers import Caller
from app.services.errors import InvalidError, NotAllowedError, NotFoundError
from app.services.games.seals import as_of
from app.services.limits import Limit
from app.services.matches import deals
from app.services.matches.deals import Opened
from app.services.names import name_key, require_short
from app.services.site import Site
from app.store import games, matches, players
from app.store.database import Connection
from app.store.values import StoredGame

COACH = "*"  # in place of a name, which must have a letter or a digit

# Each step asks again, and a log is far slower to follow than a line.
_helped_from = lru_cache(maxsize=64)(helped_from)


class DidNotPlayDeal(Reason, code="no-such-player"):
    name: str


class StillPlayingDeal(Reason, code="game-not-over"):
    name: str


class SameGameTwice(Reason, code="conflicting-choices"): ...


class NothingToCompare(Reason, code="no-such-game"):
    closed: bool


@dataclass(frozen=True, slots=True)
class Side:
    name: str | None  # None for the coach
    own: bool
    result: Result
    helped_from: Place | None = None
    timed_out: bool = False

    @property
    def address(self) -> str:
        return self.name or COACH


@dataclass(frozen=True, slots=True)
class Comparison:
    """Until the match closes, no field holds the deal, its number, or a card that neither saw."""

    opened: Opened
    sides: tuple[Side, Side]
    games: SideBySide


def compare(
    site: Site, caller: Caller, match_id: str, deal: int, left: str = "", right: str = ""
) -> Comparison:
    """A side that is not named gets the viewer's game, or the best other, or the coach's."""
    require_short(left, right)
    site.limiter.count(Limit.READS, caller.address)
    now = site.now()
    with site.read() as connection:
        opened = deals.open_deal(connection, caller, match_id, deal, now)
        pair = _pair(site, connection, caller, opened, (left, right), now)
        found = games.with_logs(connection, [entry.game_id for entry in pair if entry])
    stored = [found[entry.game_id] if entry else None for entry in pair]
    lines = [each[0].game.line if each else deals.coach_line(site, opened) for each in stored]
    followed = sum(log.count(" ") for game, log in found.values() if game.game.assisted)
    site.limiter.count(Limit.READS, caller.address, cost=(sum(map(len, lines)) + followed) // 100)
    cards = next(iter(found.values()))[0].game.deal
    lined_up = line_up(opening(cards), *lines)

    def side(entry: Entry | None, index: int) -> Side:
        if entry:
            return _player(opened, entry, *found[entry.game_id], now)
        end = lined_up.at(Place(lined_up.last_card))[index].view
        return Side(None, own=False, result=Result(end.home, len(lines[index]), end.won))

    return Comparison(opened, (side(pair[0], 0), side(pair[1], 1)), lined_up)


def _player(opened: Opened, entry: Entry, stored: StoredGame, log: str, now: datetime) -> Side:
    return Side(
        entry.name,
        own=entry.player_id == opened.viewer.id,
        result=entry.result,
        helped_from=_helped_from(stored.game.deal, log) if entry.assisted else None,
        timed_out=as_of(stored, now).timed_out,
    )


def _pair(
    site: Site,
    connection: Connection,
    caller: Caller,
    opened: Opened,
    names: tuple[str, str],
    now: datetime,
) -> list[Entry | None]:
    """None is the coach. A player comes before it, and the viewer first, unless `left` says."""
    pair = [_named(connection, opened, name, now) for name in names if name]
    if len(pair) == 2:
        if pair[0] == pair[1]:
            raise InvalidError(SameGameTwice())
        return pair
    own = opened.own_entry
    if own and own not in pair:
        pair.append(own)
    if len(pair) < 2:
        ranked = deals.best_first(site, connection, caller, opened, now)
        others: list[Entry | None] = [*(each for each in ranked if each.finished)]
        others += [None] * opened.closed
        pair = [*pair, *(each for each in others if each not in pair)][:2]
    if len(pair) < 2:
        raise NotFoundError(NothingToCompare(opened.closed))
    if names[1] and not names[0]:
        pair.reverse()
    return pair if names[0] else sorted(pair, key=lambda each: (each is None, each != own))


def _named(connection: Connection, opened: Opened, name: str, now: datetime) -> Entry | None:
    if name == COACH:
        if not opened.closed:
            raise NotAllowedError(deals.CoachIsSealed())
        return None
    account = players.account_named(connection, name_key(name))
    theirs = matches.entries(connection, opened.match, now, account.id) if account else []
    entry = next((each for each in theirs if each.deal == opened.deal), None)
    if entry is None:
        raise NotFoundError(DidNotPlayDeal(name))
    if not entry.finished:
        raise NotAllowedError(StillPlayingDeal(entry.name))
    return entry

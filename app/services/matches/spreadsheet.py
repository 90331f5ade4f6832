"""A closed match's table, as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from app.domain.matches import Result
from app.services.callers import Caller
from app.services.errors import NotAllowedError
from app.services.matches.overview import Overview, overview
from app.services.matches.refusals import MatchIsStillOpen
from app.services.site import Site

_PAR_SECONDS = 30
_MARK_OF_UTF_8 = "\ufeff"  # without it, Excel garbles a name such as Zoë
_STARTS_A_FORMULA = tuple("=+-@")


def results(site: Site, caller: Caller, match_id: str) -> str:
    found = overview(site, caller, match_id, wait_for_par=_PAR_SECONDS)
    if not found.closed:
        raise NotAllowedError(MatchIsStillOpen())
    output = io.StringIO()
    csv.writer(output).writerows(_rows(found))
    return _MARK_OF_UTF_8 + output.getvalue()


def as_text(typed: str) -> str:
    """An apostrophe keeps a spreadsheet from running what a player typed."""
    is_formula = unicodedata.normalize("NFKC", typed).lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{typed}" if is_formula else typed


def _rows(found: Overview) -> Iterator[list[object]]:
    deals, club = found.match.every_deal, as_text(found.club or "")
    by_deal = (f"deal_{deal}_{part}" for deal in deals for part in ("home", "moves", "points"))
    yield ["place", "name", "club", "played", "points", "home", *by_deal]
    for row in found.standings:
        cells: list[object] = [row.place, as_text(row.name), club, row.played, row.points, row.home]
        for deal in deals:
            attempt = found.attempts.get((row.player_id, deal))
            cells += [*_cells(attempt.result), attempt.points] if attempt else [None] * 3
        yield cells
    par = (cell for deal in deals for cell in (*_cells(found.par.get(deal)), None))
    yield [None, "par", None, None, None, found.par_home, *par]


def _cells(result: Result | None) -> tuple[int | None, int | None]:
    return (result.home, result.winning_moves) if result else (None, None)

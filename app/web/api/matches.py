"""Making a match, and following it. Its deals are dealt and played as any game is."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from app.domain.matches import MOST_DEALS, MOST_HOURS, Standing
from app.engine.variants import parse_variant
from app.services.errors import refusing_bad_input
from app.services.matches import closing, making
from app.services.matches.overview import Attempt, Overview, overview
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import VariantName
from app.web.context import site_of

router = APIRouter(prefix="/matches", tags=["matches"])

_PAR_SECONDS = 30


class NewMatch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    variant: VariantName
    deals: StrictInt = Field(ge=1, le=MOST_DEALS)
    hours: StrictInt = Field(ge=1, le=MOST_HOURS)
    club: str | None = Field(None, description="Its id. Without one, the link lets anyone in")


class ResultOut(BaseModel):
    deal: int = Field(description="From 1")
    finished: bool
    home: int | None = Field(description="This and the rest are null until you finish that deal")
    moves: int | None = Field(description="Of a win")
    points: int | None

    @classmethod
    def of(cls, deal: int, attempt: Attempt) -> "ResultOut":
        result = attempt.result
        return cls(
            deal=deal,
            finished=attempt.finished,
            home=result.home if result else None,
            moves=result.winning_moves if result else None,
            points=attempt.points,
        )


class MatchStandingOut(BaseModel):
    place: int
    name: str
    played: int = Field(description="Deals that they have dealt")
    points: int = Field(description="Like `home`, over the deals that you may see")
    home: int
    results: list[ResultOut]

    @classmethod
    def of(cls, row: Standing, found: Overview) -> "MatchStandingOut":
        dealt = range(1, row.played + 1)
        return cls(
            place=row.place,
            name=row.name,
            played=row.played,
            points=row.points,
            home=row.home,
            results=[ResultOut.of(deal, found.attempts[row.player_id, deal]) for deal in dealt],
        )


class MatchOut(BaseModel):
    model_config = ConfigDict(title="Match")

    id: str
    variant: str
    deals: int
    hours: int
    club: str | None
    closes_at: datetime
    closed: bool
    standings: list[MatchStandingOut]
    par: list[int | None] = Field(description="The coach's cards home, once you finish each deal")
    par_moves: list[int | None] = Field(description="Where the coach won")
    winners: list[str] = Field(description="Once it has closed, if two or more played")
    next_match: str | None = Field(description="The id of the match that plays it again")

    @classmethod
    def of(cls, found: Overview) -> "MatchOut":
        match = found.match
        par = [found.par.get(deal) for deal in match.every_deal]
        return cls(
            id=match.id,
            variant=match.variant,
            deals=match.deals,
            hours=match.hours,
            club=match.club_id,
            closes_at=match.closes_at,
            closed=found.closed,
            standings=[MatchStandingOut.of(row, found) for row in found.standings],
            par=[result.home if result else None for result in par],
            par_moves=[result.winning_moves if result else None for result in par],
            winners=found.winners,
            next_match=found.next_match,
        )


@router.post("", status_code=201, responses=problems(401, 403, 404, write=True))
def make(request: Request, caller: TokenHolder, body: NewMatch) -> MatchOut:
    with refusing_bad_input():
        plan = making.Plan(parse_variant(body.variant), body.deals, body.hours, body.club)
    site = site_of(request)
    return MatchOut.of(overview(site, caller, making.make(site, caller, plan).id))


@router.get("/{id}", responses=problems(401, 403, 404))
def match(request: Request, caller: TokenHolder, id: str) -> MatchOut:
    return MatchOut.of(overview(site_of(request), caller, id, wait_for_par=_PAR_SECONDS))


@router.post("/{id}/again", status_code=201, responses=problems(401, 403, 404, write=True))
def play_again(request: Request, caller: TokenHolder, id: str) -> MatchOut:
    """New deals on the terms of a closed match. Everyone who asks gets the same one."""
    site = site_of(request)
    return MatchOut.of(overview(site, caller, making.play_again(site, caller, id).id))


@router.post("/{id}/close", status_code=204, responses=problems(401, 403, 404, write=True))
def close(request: Request, caller: TokenHolder, id: str) -> Response:
    """For its maker, once all who began it have finished. One that nobody began is removed."""
    closing.end(site_of(request), caller, id)
    return Response(status_code=204)

"""Clubs. To anyone but its members, a club is just like one that does not exist."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from app.domain.matches import MOST_DEALS
from app.engine.variants import parse_variant
from app.services.callers import Caller
from app.services.clubs import membership, overview, owning, weekly
from app.services.clubs.overview import Membership
from app.services.clubs.season import season
from app.services.errors import refusing_bad_input
from app.services.matches.lists import Listed
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import VariantName
from app.web.context import PageNumber, site_of

router = APIRouter(prefix="/clubs", tags=["clubs"])

_READ = problems(401, 404)
_WRITE = problems(401, 403, 404, write=True)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ClubName(_Body):
    name: str = Field(description=f"Up to {membership.LONGEST_NAME} characters")


class NewMember(_Body):
    invitation: str


class NewOwner(_Body):
    name: str = Field(description="A member's")


class WeeklyMatch(_Body):
    variant: VariantName
    deals: StrictInt = Field(ge=1, le=MOST_DEALS)


class WeeklyOut(BaseModel):
    variant: str
    deals: int
    next_at: datetime


class ClubOut(BaseModel):
    model_config = ConfigDict(title="Club")

    id: str
    name: str
    owner: str
    size: int = Field(description="How many members it has")
    invitation: str = Field(description="Its link is /clubs/join/{invitation}")
    weekly: WeeklyOut | None

    @classmethod
    def of(cls, found: Membership) -> "ClubOut":
        club, each_week = found.club, None
        if club.weekly_variant and club.weekly_deals and club.weekly_due_at:
            each_week = WeeklyOut(
                variant=club.weekly_variant, deals=club.weekly_deals, next_at=club.weekly_due_at
            )
        return cls(
            id=club.id,
            name=club.name,
            owner=found.owner,
            size=found.size,
            invitation=club.invitation,
            weekly=each_week,
        )


class ClubsOut(BaseModel):
    clubs: list[ClubOut]


class MemberOut(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    name: str
    joined_at: datetime


class MembersOut(BaseModel):
    members: list[MemberOut] = Field(description="The longest-standing first")
    more: bool


class ListedMatchOut(BaseModel):
    id: str
    variant: str
    deals: int
    closes_at: datetime
    players: int = Field(description="How many have dealt")
    finished: int = Field(description="Deals that you have finished")
    winners: list[str]

    @classmethod
    def of(cls, found: Listed) -> "ListedMatchOut":
        return cls(
            id=found.match.id,
            variant=found.match.variant,
            deals=found.match.deals,
            closes_at=found.match.closes_at,
            players=found.players,
            finished=found.finished,
            winners=found.winners,
        )


class ClubMatchesOut(BaseModel):
    open: list[ListedMatchOut] = Field(description="All of them, the soonest to close first")
    past: list[ListedMatchOut] = Field(description="A page of them, the latest first")
    more: bool


class TotalOut(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    place: int
    name: str
    points: int
    home: int
    matches: int = Field(description="In which they dealt")
    won: int = Field(description="Alone or in a tie")


class SeasonOut(BaseModel):
    month: str
    matches: int = Field(description="That closed in it, and that anyone played")
    standings: list[TotalOut]


def _club(request: Request, caller: Caller, club_id: str) -> ClubOut:
    return ClubOut.of(overview.membership(site_of(request), caller, club_id))


@router.post("", status_code=201, responses=problems(401, 403, write=True))
def make_club(request: Request, caller: TokenHolder, body: ClubName) -> ClubOut:
    return _club(request, caller, membership.make(site_of(request), caller, body.name).id)


@router.get("", responses=problems(401))
def own_clubs(request: Request, caller: TokenHolder) -> ClubsOut:
    found = overview.friends(site_of(request), caller)
    return ClubsOut(clubs=list(map(ClubOut.of, found.clubs)))


@router.get("/{id}", responses=_READ)
def club(request: Request, caller: TokenHolder, id: str) -> ClubOut:
    return _club(request, caller, id)


@router.patch("/{id}", responses=_WRITE)
def rename_club(request: Request, caller: TokenHolder, id: str, body: ClubName) -> ClubOut:
    owning.rename(site_of(request), caller, id, body.name)
    return _club(request, caller, id)


@router.delete("/{id}", status_code=204, responses=_WRITE)
def close_club(request: Request, caller: TokenHolder, id: str) -> Response:
    """Its matches go with it. Members keep their own games."""
    owning.close(site_of(request), caller, id)
    return Response(status_code=204)


@router.get("/{id}/members", responses=_READ)
def members(request: Request, caller: TokenHolder, id: str, page: PageNumber = 1) -> MembersOut:
    site = site_of(request)
    found = overview.members(site, overview.membership(site, caller, id), page)
    return MembersOut(members=list(map(MemberOut.model_validate, found.rows)), more=found.more)


@router.post("/{id}/members", responses=_WRITE)
def join(request: Request, caller: TokenHolder, id: str, body: NewMember) -> ClubOut:
    """Joining again changes nothing."""
    membership.join(site_of(request), caller, body.invitation, id)
    return _club(request, caller, id)


@router.delete("/{id}/members/{name:path}", status_code=204, responses=_WRITE)
def remove_member(
    request: Request, caller: TokenHolder, id: str, name: str, replace_invitation: bool = False
) -> Response:
    """Unless the invitation is replaced, it lets them back in."""
    owning.remove_member(site_of(request), caller, id, name, replace_invitation=replace_invitation)
    return Response(status_code=204)


@router.post("/{id}/leave", status_code=204, responses=problems(401, 404, write=True))
def leave(request: Request, caller: TokenHolder, id: str) -> Response:
    """The longest-standing member follows an owner, and the last one out closes the club."""
    membership.leave(site_of(request), caller, id)
    return Response(status_code=204)


@router.post("/{id}/invitation", responses=_WRITE)
def replace_invitation(request: Request, caller: TokenHolder, id: str) -> ClubOut:
    owning.replace_invitation(site_of(request), caller, id)
    return _club(request, caller, id)


@router.put("/{id}/owner", responses=_WRITE)
def hand_over(request: Request, caller: TokenHolder, id: str, body: NewOwner) -> ClubOut:
    owning.hand_over(site_of(request), caller, id, body.name)
    return _club(request, caller, id)


@router.get("/{id}/matches", responses=_READ)
def club_matches(
    request: Request, caller: TokenHolder, id: str, page: PageNumber = 1
) -> ClubMatchesOut:
    site = site_of(request)
    mine = overview.membership(site, caller, id)
    current, past = overview.open_matches(site, mine), overview.past_matches(site, mine, page)
    return ClubMatchesOut(
        open=list(map(ListedMatchOut.of, current)),
        past=list(map(ListedMatchOut.of, past.rows)),
        more=past.more,
    )


@router.get("/{id}/season", responses=_READ)
def club_season(
    request: Request, caller: TokenHolder, id: str, month: str | None = None
) -> SeasonOut:
    """The points of the matches that closed this month by UTC, or in one such as 2027-03."""
    site = site_of(request)
    found = season(site, caller, overview.membership(site, caller, id), month)
    return SeasonOut(
        month=f"{found.month:%Y-%m}",
        matches=found.matches,
        standings=list(map(TotalOut.model_validate, found.table)),
    )


@router.put("/{id}/weekly", responses=_WRITE)
def start_weekly(request: Request, caller: TokenHolder, id: str, body: WeeklyMatch) -> ClubOut:
    """The first opens at once. If this week has had its match, the terms are for the next."""
    with refusing_bad_input():
        variant = parse_variant(body.variant)
    weekly.start(site_of(request), caller, id, variant, body.deals)
    return _club(request, caller, id)


@router.delete("/{id}/weekly", responses=_WRITE)
def stop_weekly(request: Request, caller: TokenHolder, id: str) -> ClubOut:
    weekly.stop(site_of(request), caller, id)
    return _club(request, caller, id)

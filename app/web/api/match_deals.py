"""Two games on a match's deal, lined up; and that deal as practice."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, ConfigDict, Field

from app.domain.side_by_side import Turn
from app.engine.view import View
from app.services.matches import comparing, deals
from app.services.matches.comparing import Comparison, Side
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import GameOut
from app.web.context import site_of

router = APIRouter(prefix="/matches/{id}/deals/{number}", tags=["matches"])


class SeenOut(BaseModel):
    """Piles run from the bottom to the top."""

    columns: list[list[str]] = Field(description="The face-up cards")
    face_down: list[int] = Field(description="How many lie beneath them")
    foundations: list[str] = Field(description="The top card of each that is begun")
    waste: list[str]
    stock: int

    @classmethod
    def of(cls, view: View) -> "SeenOut":
        return cls(
            columns=[list(map(str, column)) for column in view.columns],
            face_down=list(view.face_down),
            foundations=[str(pile[-1]) for pile in view.foundations if pile],
            waste=list(map(str, view.waste)),
            stock=view.stock,
        )


class TurnOut(BaseModel):
    drawn: str | None = Field(description="Null in the first turn, which is before any draw")
    moves: list[str] = Field(description="Up to the next draw")
    home: int = Field(description="After them")

    @classmethod
    def of(cls, card: int, turn: Turn) -> "TurnOut":
        drawn = str(turn.views[0].waste[-1]) if card else None
        return cls(drawn=drawn, moves=list(map(str, turn.moves)), home=turn.views[-1].home)


class SideOut(BaseModel):
    name: str | None = Field(description="Null for the coach")
    result: int = Field(description="The most cards home before any help")
    helped_from: int | None = Field(description="The turn from which it had help")
    turns: list[TurnOut] = Field(description="By cards drawn, as far as this game went")
    position: SeenOut = Field(description="After the turn that `card` names")

    @classmethod
    def of(cls, side: Side, turns: tuple[Turn, ...], card: int) -> "SideOut":
        return cls(
            name=side.name,
            result=side.result.home,
            helped_from=side.helped_from.card if side.helped_from else None,
            turns=[TurnOut.of(drawn, turn) for drawn, turn in enumerate(turns)],
            position=SeenOut.of(turns[: card + 1][-1].views[-1]),
        )


class ComparisonOut(BaseModel):
    model_config = ConfigDict(title="Comparison")

    deal: str | None = Field(description="Its number, once the match has closed")
    card: int = Field(description="Cards drawn in the two positions")
    parted: list[int] = Field(description="The turns that found the games alike and left them not")
    met: list[int] = Field(description="The turns after which they were alike again")
    left: SideOut
    right: SideOut

    @classmethod
    def of(cls, found: Comparison, card: int | None) -> "ComparisonOut":
        games, number = found.games, found.opened.number
        card = games.opening.card if card is None else min(card, games.last_card)
        return cls(
            deal=None if number is None else str(number),
            card=card,
            parted=games.partings,
            met=games.meetings,
            left=SideOut.of(found.sides[0], games.left, card),
            right=SideOut.of(found.sides[1], games.right, card),
        )


@router.get("/compare", responses=problems(401, 403, 404))
def compare(
    request: Request,
    caller: TokenHolder,
    id: str,
    number: int,
    right: Annotated[str, Query(alias="with", description="A name, or * for the coach")] = "",
    left: Annotated[str, Query(description="Likewise. Without it, your own game")] = "",
    card: Annotated[int | None, Query(ge=0, description="Without it, where they parted")] = None,
) -> ComparisonOut:
    """Two ended games on a deal that you have finished, lined up by the cards drawn."""
    found = comparing.compare(site_of(request), caller, id, number, left, right)
    return ComparisonOut.of(found, card)


@router.post("/practice", status_code=201, responses=problems(401, 403, 404, write=True))
def practise(request: Request, caller: TokenHolder, id: str, number: int) -> GameOut:
    """A closed match's deal, as a repeated one."""
    return GameOut.of(deals.practise(site_of(request), caller, id, number).game)

"""Guests, accounts, and a player's own figures."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from app.engine.variants import parse_variant
from app.services import accounts, callers, export, statistics
from app.services.errors import refusing_bad_input
from app.services.progress.book import EVERYTHING
from app.web.api.access import TOKEN_OPTIONAL, Anyone, TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import Credentials, History, NewAccount, PlayedGame, Stats, Token
from app.web.context import PageNumber, address_of, site_of

router = APIRouter(tags=["players"])


class Registration(Credentials):
    invitation: str | None = Field(
        None, description="Where the site asks for one: its link, or the code in that"
    )


class Named(BaseModel):
    name: str


@router.post("/guests", status_code=201, responses=problems(write=True))
def new_guest(request: Request) -> Token:
    return Token(token=callers.new_guest(site_of(request), address_of(request)))


@router.post(
    "/accounts",
    status_code=201,
    responses=problems(401, 403, write=True),
    openapi_extra=TOKEN_OPTIONAL,
)
def register(request: Request, caller: Anyone, body: Registration) -> NewAccount:
    """With a guest's token, the account keeps that guest's games, and the old token ends."""
    return NewAccount.model_validate(
        accounts.register(site_of(request), caller, body.name, body.password, body.invitation or "")
    )


@router.post("/logins", responses=problems(401, write=True), openapi_extra=TOKEN_OPTIONAL)
def sign_in(request: Request, caller: Anyone, body: Credentials) -> Token:
    """With a guest's token, that guest's games join the account, and the old token ends."""
    return Token(token=accounts.sign_in(site_of(request), caller, body.name, body.password))


@router.post("/logouts", status_code=204, responses=problems(401, write=True))
def sign_out(request: Request, caller: TokenHolder) -> None:
    """Ends this token."""
    accounts.sign_out(site_of(request), caller)


@router.post("/me/name", responses=problems(401, 403, write=True))
def change_name(request: Request, caller: TokenHolder, body: Credentials) -> Named:
    """Takes the new name and the present password. Every sign-in carries on."""
    return Named(name=accounts.change_name(site_of(request), caller, body.name, body.password))


@router.get("/me/stats", responses=problems(401))
def stats(
    request: Request, caller: TokenHolder, variant: str | None = None, deals: str = EVERYTHING
) -> Stats:
    """First plays of unfiltered deals under standard rules, in one game or in all."""
    with refusing_bad_input():
        chosen = None if variant is None else parse_variant(variant)
    found = statistics.statistics(site_of(request), caller, chosen, deals)
    return Stats.model_validate(
        {
            **asdict(found.standard),
            "apart": found.apart,
            "levels": found.levels,
            "chosen": found.chosen.figures,
            "over_time": found.chosen.stretches(),
            "since": found.since,
        }
    )


@router.get("/me/games", responses=problems(401))
def history(request: Request, caller: TokenHolder, page: PageNumber = 1) -> History:
    """The games begun, the newest first."""
    found = statistics.history(site_of(request), caller, page)
    games = [
        PlayedGame.model_validate(
            asdict(game) | {"rules": game.house_rules, "deal": game.number and str(game.number)}
        )
        for game in found.rows
    ]
    return History(games=games, more=found.more)


@router.get("/me/export", response_model=dict[str, Any], responses=problems(401))
def export_everything(request: Request, caller: TokenHolder) -> StreamingResponse:
    return StreamingResponse(
        export.as_json(site_of(request), caller), media_type="application/json"
    )

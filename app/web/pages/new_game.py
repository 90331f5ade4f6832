"""Choosing a game, and dealing it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from app.engine.rules import HOUSE_RULES
from app.engine.variants import FORTY_THIEVES, search_terms, variants_matching
from app.services import dealing, replays
from app.services.dealing import DealRequest, Dealt, Winnable
from app.services.errors import InvalidError, NotAllowedError, TryLaterError, UnconfirmedError
from app.solver.odds import odds
from app.store.values import Mode
from app.web.context import caller_of, site_of
from app.web.facts import in_brief
from app.web.problems import refuse_form
from app.web.rendering import render, see, url

router = APIRouter()


class DealForm(BaseModel):
    """Blank fields mean "as usual". Each house rule has a field, besides the text of `rules`."""

    variant: str = FORTY_THIEVES.key
    mode: Mode = Mode.PRACTICE
    deal: str = ""
    winnable: Winnable | Literal[""] = ""
    confirm: bool = False
    rules: str = ""
    decks: str = ""
    columns: str = ""
    depth: str = ""
    hidden: str = ""
    build: str = ""
    runs: str = ""
    aces: str = ""
    waste: str = ""
    redeals: str = ""

    def house_rules(self) -> str:
        chosen = (f"{key}={word}" for key in HOUSE_RULES if (word := getattr(self, key)))
        return " ".join([self.rules, *chosen]).strip()


@router.get("/new")
def chooser(request: Request, variant: str = FORTY_THIEVES.key, q: str = "") -> Response:
    return render(request, "new_game.html", **_chooser(DealForm(variant=variant), q))


@router.post("/games")
def deal(request: Request, form: Annotated[DealForm, Form()]) -> Response:
    wanted = DealRequest(
        form.variant,
        form.mode,
        deal=form.deal.strip() or None,
        rules=form.house_rules(),
        winnable=form.winnable or None,
        confirm=form.confirm,
    )
    try:
        return to_table(request, dealing.deal(site_of(request), caller_of(request), wanted))
    except UnconfirmedError as error:
        return refuse_form(
            request, "confirm_ranked.html", error, form=form, open_game=error.game_id
        )
    except NotAllowedError as error:
        if form.mode is not Mode.RANKED:
            raise
        after = url("/leaderboard", variant=form.variant)
        return refuse_form(request, "account/register.html", error, name="", next=after)
    except (InvalidError, TryLaterError) as error:
        if form.mode is Mode.PRACTICE:
            return refuse_form(request, "new_game.html", error, **_chooser(form))
        if isinstance(error, TryLaterError):
            return refuse_form(request, "try_again.html", error, form=form)
        raise


@router.post("/games/{game_id}/again")
def deal_again(request: Request, game_id: str) -> Response:
    return to_table(request, replays.deal_again(site_of(request), caller_of(request), game_id))


def to_table(request: Request, dealt: Dealt) -> Response:
    return see(request, f"/games/{dealt.game.id}", dealt.token)


def _chooser(form: DealForm, query: str = "") -> dict[str, Any]:
    return {
        "form": form,
        "query": query,
        "found": variants_matching(query),
        "house_rules": HOUSE_RULES,
        "search_terms": search_terms,
        "in_brief": in_brief,
        "odds": odds,
    }

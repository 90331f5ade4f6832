"""Choosing a game, and dealing it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, ConfigDict

from app.domain.levels import Level
from app.engine.variants import FORTY_THIEVES, variants_matching
from app.services import dealing, replays
from app.services.dealing import USUAL_MODE, DealRequest, Dealt
from app.services.errors import RefusedError, TryLaterError, UnconfirmedError
from app.services.refusals import NeedsAccount
from app.services.ways import every_way
from app.solver.odds import odds
from app.web.context import caller_of, site_of
from app.web.problems import refuse_form
from app.web.rendering import render, see
from app.web.way_back import came_from
from app.words.rules import house_rule_choices, in_brief

router = APIRouter()


class DealForm(BaseModel):
    """Blank fields mean "as usual". Each house rule has a field, besides the text of `rules`."""

    model_config = ConfigDict(extra="allow")

    variant: str = FORTY_THIEVES.key
    mode: str = USUAL_MODE
    deal: str = ""
    winnable: Literal["easy", "fair", "hard"] | Literal[""] = ""
    resign: str = ""  # the open game that the player has agreed to give up
    rules: str = ""

    def chosen_rules(self) -> dict[str, str]:
        given = self.model_extra or {}
        return {
            rule.key: str(word) for rule in house_rule_choices() if (word := given.get(rule.key))
        }

    def house_rules(self) -> str:
        chosen = (f"{key}={word}" for key, word in self.chosen_rules().items())
        return " ".join([self.rules, *chosen]).strip()


@router.get("/new")
def chooser(request: Request, variant: str = FORTY_THIEVES.key, q: str = "") -> Response:
    return render(request, "new_game/chooser.html", **_chooser(DealForm(variant=variant), q))


@router.post("/games")
def deal(request: Request, form: Annotated[DealForm, Form()]) -> Response:
    wanted = DealRequest(
        form.variant,
        form.mode,
        deal=form.deal.strip() or None,
        rules=form.house_rules(),
        winnable=Level(form.winnable) if form.winnable else None,
        resign=form.resign,
    )
    try:
        return to_table(request, dealing.deal(site_of(request), caller_of(request), wanted))
    except UnconfirmedError as error:
        return refuse_form(
            request, "new_game/confirm_resign.html", error, form=form, open_game=error.game_id
        )
    except RefusedError as error:
        way = every_way().get(form.mode)
        if isinstance(error.reason, NeedsAccount):
            after = came_from(request)
            return refuse_form(request, "account/register.html", error, name="", next=after)
        if way and way.terms.own_cards:
            return refuse_form(request, "new_game/chooser.html", error, **_chooser(form))
        if isinstance(error, TryLaterError):
            return refuse_form(request, "new_game/try_again.html", error, form=form)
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
        "house_rules": house_rule_choices(),
        "in_brief": in_brief,
        "odds": odds,
    }

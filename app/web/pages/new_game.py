"""Choosing a game, and dealing it."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, ConfigDict

from app.domain.levels import Level
from app.engine.rules import with_house_rules
from app.engine.variants import FORTY_THIEVES, parse_variant, variants_matching
from app.services import callers, dealing, levels, replays
from app.services.dealing import USUAL_MODE, DealRequest, Dealt
from app.services.errors import RefusedError, TryLaterError, UnconfirmedError
from app.services.matches.refusals import NoDealLeft
from app.services.preferences import LevelChoice, level_named
from app.services.refusals import NeedsAccount, NoWinnableDeal
from app.services.ways import every_way
from app.solver.odds import odds
from app.solver.pool import SolverNotReady
from app.web.context import caller_of, site_of
from app.web.problems import refuse_form
from app.web.rendering import render, see
from app.web.way_back import came_from
from app.words.language import _
from app.words.rules import house_rule_choices, in_brief

router = APIRouter()

_NO_DEAL_AT_LEVEL = (levels.LevelUnavailable, NoWinnableDeal, SolverNotReady)


class DealForm(BaseModel):
    """Blank fields mean "as usual". Each house rule has a field, besides the text of `rules`."""

    model_config = ConfigDict(extra="allow")

    variant: str = FORTY_THIEVES.key
    mode: str = USUAL_MODE
    deal: str = ""
    winnable: LevelChoice | Literal[""] = ""  # for this deal alone
    level: LevelChoice | Literal[""] = ""  # for this deal, and those after it
    custom: bool = False  # it is the chooser's long form, which warns of a long search
    resign: str = ""  # the open game that the player has agreed to give up
    rules: str = ""
    match: str = ""

    def chosen_rules(self) -> dict[str, str]:
        given = self.model_extra or {}
        return {
            rule.key: str(word) for rule in house_rule_choices() if (word := given.get(rule.key))
        }

    def house_rules(self) -> str:
        chosen = (f"{key}={word}" for key, word in self.chosen_rules().items())
        return " ".join([self.rules, *chosen]).strip()

    def request(self, level: Level | None) -> DealRequest:
        return DealRequest(
            self.variant,
            self.mode,
            deal=self.deal.strip() or None,
            rules=self.house_rules(),
            winnable=level,
            match=self.match or None,
            hurried=not self.custom,
            resign=self.resign,
        )


@router.get("/new")
def chooser(request: Request, variant: str = FORTY_THIEVES.key, q: str = "") -> Response:
    return render(request, "new_game/chooser.html", **_chooser(DealForm(variant=variant), q))


@router.post("/games")
def deal(request: Request, form: Annotated[DealForm, Form()]) -> Response:
    site, caller, way = site_of(request), caller_of(request), every_way().get(form.mode)
    has_choice = way is not None and way.terms.own_cards
    level = None
    try:
        if named := form.level or form.winnable:
            level = level_named(named)
        elif has_choice and not form.deal.strip():
            level = callers.viewer(site, caller).preferences.next_level
        dealt = dealing.deal(site, caller, form.request(level))
    except UnconfirmedError as error:
        return refuse_form(
            request, "new_game/confirm_resign.html", error, form=form, open_game=error.game_id
        )
    except RefusedError as error:
        if isinstance(error.reason, NeedsAccount):
            after = came_from(request)
            return refuse_form(request, "account/register.html", error, name="", next=after)
        if isinstance(error.reason, NoDealLeft):  # as when another tab has played it
            return see(request, f"/matches/{form.match}")
        if level and isinstance(error.reason, _NO_DEAL_AT_LEVEL):
            return _offer_another_level(request, form, level, error)
        if has_choice:
            return refuse_form(request, "new_game/chooser.html", error, **_chooser(form))
        if isinstance(error, TryLaterError):
            return refuse_form(request, "new_game/try_again.html", error, form=form)
        raise
    if form.level:
        with suppress(TryLaterError):  # the game is dealt, and must not be lost with its token
            callers.choose_level(
                site, replace(caller, token=dealt.token or caller.token), form.level
            )
    return to_table(request, dealt)


@router.post("/games/{game_id}/again")
def deal_again(request: Request, game_id: str) -> Response:
    return to_table(request, replays.deal_again(site_of(request), caller_of(request), game_id))


def to_table(request: Request, dealt: Dealt) -> Response:
    return see(request, f"/games/{dealt.game.id}", dealt.token)


def _offer_another_level(
    request: Request, form: DealForm, wanted: Level, error: RefusedError
) -> Response:
    variant = parse_variant(form.variant)
    nearest = levels.nearest(variant, with_house_rules(variant.rules, form.house_rules()), wanted)
    return refuse_form(
        request,
        "new_game/chooser.html" if form.custom else "new_game/no_level.html",
        error,
        wanted=wanted,
        nearest=nearest,
        worth_retrying=isinstance(error, TryLaterError) and not form.custom,
        **_chooser(form),
    )


def _chooser(form: DealForm, query: str = "") -> dict[str, Any]:
    return {
        "form": form,
        "query": query,
        "found": variants_matching(query, _),
        "house_rules": house_rule_choices(),
        "in_brief": in_brief,
        "odds": odds,
    }

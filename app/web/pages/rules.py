"""Learning the game: rules, strategy and story."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app import wilson
from app.domain.examples import examples
from app.domain.lessons import lesson_on
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES
from app.services import practice
from app.solver.odds import odds
from app.web.pages.params import NamedVariant
from app.web.rendering import render
from app.words import rules as facts

router = APIRouter()

_PICTURED_DEAL = "1"
_FOR_STEPS: dict[str, Any] = {"facts": facts, "examples": examples, "lesson_on": lesson_on}


@router.get("/rules")
def index(request: Request) -> Response:
    return render(request, "rules/index.html", odds=odds, **_FOR_STEPS)


@router.get("/rules/{variant}")
def variant_rules(request: Request, variant: NamedVariant, rules: str = "") -> Response:
    """With house rules, the page is about those, and compares them with the standard game."""
    deal = practice.numbered(variant, _PICTURED_DEAL, rules)
    return render(
        request,
        "rules/variant.html",
        variant=variant,
        deal=deal,
        compared=variant if deal.house_rules else FORTY_THIEVES,
        odds=odds(variant.key),
        wilson=wilson,
        layout=opening(deal).view,
        **_FOR_STEPS,
    )


@router.get("/strategy")
def strategy(request: Request) -> Response:
    return render(request, "rules/strategy.html", odds=odds)

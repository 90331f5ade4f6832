"""Learning the game: rules, strategy and story."""

from fastapi import APIRouter, Request, Response

from app import wilson
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.solver.odds import odds
from app.web import facts
from app.web.pages.params import NamedVariant
from app.web.rendering import render

router = APIRouter()

_PICTURED_DEAL = 1


@router.get("/rules")
def index(request: Request) -> Response:
    return render(request, "rules/index.html", facts=facts, odds=odds)


@router.get("/rules/{variant}")
def rules(request: Request, variant: NamedVariant) -> Response:
    return render(
        request,
        "rules/variant.html",
        variant=variant,
        facts=facts,
        odds=odds(variant.key),
        wilson=wilson,
        number=_PICTURED_DEAL,
        layout=opening(numbered_deal(variant, _PICTURED_DEAL)).view,
    )


@router.get("/strategy")
def strategy(request: Request) -> Response:
    return render(request, "rules/strategy.html", odds=odds)

"""Reviewing an ended game, and trying a position of it again."""

from fastapi import APIRouter, Request

from app.services import playing_on
from app.services.reviews import asking
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import GameOut, ReviewOut, TryAgain
from app.web.context import site_of

router = APIRouter(prefix="/games", tags=["reviews"])


@router.get("/{id}/review", responses=problems(401, 403, 404))
def review(request: Request, caller: TokenHolder, id: str) -> ReviewOut:
    """Starts the work, and gives what is known within a second. Ask again until `complete`."""
    found = asking.review(site_of(request), caller, id)
    return ReviewOut.of(found.story, found.delay)


@router.post("/{id}/try-again", status_code=201, responses=problems(401, 404, write=True))
def try_again(request: Request, caller: TokenHolder, id: str, body: TryAgain) -> GameOut:
    """A practice game from a position. If this one is sealed, its unseen cards are reshuffled."""
    return GameOut.of(playing_on.try_again(site_of(request), caller, id, body.move).game)

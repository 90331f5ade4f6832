"""The language in which a player is answered."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.services import callers
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.context import site_of
from app.web.pages.language import choice_of

router = APIRouter(tags=["players"])


class LanguageChoice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    language: str = Field(description="Such as `fr`; or `browser`, to follow Accept-Language.")


@router.post("/me/language", status_code=204, responses=problems(401, write=True))
def choose_language(request: Request, caller: TokenHolder, body: LanguageChoice) -> None:
    callers.save_preferences(site_of(request), caller, choice_of(body.language))

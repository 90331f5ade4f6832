"""Several moves in one request, which is safe to send again."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, field_validator

from app.services import batches
from app.services.batches import MOST_IN_BATCH
from app.services.play import MoveRequest
from app.services.refusals import RestOfBatch
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import GameOut, HelpRequest
from app.web.context import site_of

router = APIRouter(prefix="/games", tags=["games"])


class MoveOfCard(BaseModel):
    model_config = ConfigDict(extra="forbid")

    move: str
    card: str | None = Field(None, description="The card meant; of a run, the highest")


class NewBatch(HelpRequest):
    moves: list[str | MoveOfCard] = Field(
        min_length=1, json_schema_extra={"maxItems": MOST_IN_BATCH}, examples=[["d", "w-3"]]
    )
    id: str | None = Field(
        None, pattern=r"^[!-~]{1,64}$", description="Yours to choose. It makes a repeat harmless"
    )

    @field_validator("moves", mode="before")
    @classmethod
    def _not_too_many(cls, moves: Any) -> Any:
        if isinstance(moves, list):
            batches.require_size(len(moves))
        return moves


class Stop(BaseModel):
    code: str
    detail: str


class BatchOut(BaseModel):
    played: int = Field(description="How many of the moves, from the first")
    stopped: Stop | None = Field(description="Why the next was not played")
    game: GameOut


@router.post("/{id}/batches", responses=problems(401, 404, 409, 428, write=True))
def batch(request: Request, caller: TokenHolder, id: str, body: NewBatch) -> BatchOut:
    """Plays moves in order, up to the first that is refused, and makes no automatic moves."""
    named = [(one, None) if isinstance(one, str) else (one.move, one.card) for one in body.moves]
    moves = [MoveRequest(move, body.version, card, confirm=body.confirm) for move, card in named]
    played = batches.play_batch(site_of(request), caller, id, batches.Moves(body.id or "", moves))
    reason = played.stopped.reason if played.stopped else RestOfBatch()
    stopped = Stop(code=reason.code, detail=str(reason)) if played.items < len(moves) else None
    return BatchOut(played=played.items, stopped=stopped, game=GameOut.of(played.game))

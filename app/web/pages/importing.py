"""Bring your own deal: a pasted or uploaded layout or record, to play, watch or solve."""

from typing import Annotated, Literal

from fastapi import APIRouter, File, Form, Request, Response, UploadFile

from app.engine.game import Status
from app.engine.reader import Record
from app.engine.reading.typed import decode
from app.engine.variants import parse_variant
from app.engine.writer import record_text
from app.services import advice, importing
from app.services.errors import InvalidError, RefusedError, refusing_bad_input
from app.services.refusals import AlreadyWon
from app.web.board.fragment import page_path
from app.web.context import caller_of, site_of
from app.web.pages.new_game import to_table
from app.web.pages.table import GUESSED_COOKIE
from app.web.problems import FORMS_AGAIN, refuse_form
from app.web.refusals import TextAndFile
from app.web.rendering import render, see

router = APIRouter()

_GUESS_SECONDS = 60


@router.get("/import")
def import_form(request: Request) -> Response:
    return render(request, "import.html", text="", variant="")


@router.post("/import")
def import_deal(
    request: Request,
    action: Annotated[Literal["play", "watch", "solve"], Form()] = "play",
    text: Annotated[str, Form()] = "",
    variant: Annotated[str, Form()] = "",
    file: Annotated[UploadFile | None, File()] = None,
) -> Response:
    site, caller = site_of(request), caller_of(request)
    try:
        with refusing_bad_input():
            if file and file.filename:
                if text.strip():
                    raise InvalidError(TextAndFile())
                text = decode(file.file.read())  # so that a refused file can be mended on the page
            chosen = parse_variant(variant) if variant else None
        record = importing.read(site, caller, text, chosen)
        if action == "solve":
            return _verdict(request, record, text, variant)
        dealt = (importing.watch if action == "watch" else importing.play)(site, caller, record)
    except RefusedError as error:
        return _form_again(request, error, text, variant)
    if dealt.game.status is not Status.PLAYING:
        return see(request, f"/replays/{dealt.game.id}", dealt.token)
    answer = to_table(request, dealt)
    if record.guessed:  # the table says so
        answer.set_cookie(
            GUESSED_COOKIE, "yes", _GUESS_SECONDS, path=page_path(dealt.game), httponly=True
        )
    return answer


def _form_again(
    request: Request, error: RefusedError, text: str = "", variant: str = ""
) -> Response:
    return refuse_form(request, "import.html", error, text=text, variant=variant)


FORMS_AGAIN["/import"] = _form_again


def _verdict(request: Request, record: Record, text: str, variant: str) -> Response:
    game = record.game
    if game.status is Status.WON:
        raise InvalidError(AlreadyWon())
    solution = advice.solve(site_of(request), caller_of(request), game.position)
    return render(
        request,
        "import.html",
        text=text,
        variant=variant,
        solution=solution,
        solved=game.deal.variant,
        won=record_text(game.deal, [*game.line, *solution.moves]),
    )

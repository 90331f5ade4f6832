"""Sending a friend one's deal, and taking up a friend's."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.services import challenges
from app.web.context import caller_of, site_of
from app.web.pages.new_game import to_table
from app.web.rendering import render, see

router = APIRouter()


@router.post("/games/{game_id}/challenge")
def set_link(request: Request, game_id: str, shared: Annotated[bool, Form()] = True) -> Response:
    challenges.set_link(site_of(request), caller_of(request), game_id, shared=shared)
    return see(request, f"/games/{game_id}/result#challenge")


@router.get("/challenges/{link}")
def challenge(request: Request, link: str) -> Response:
    found = challenges.look(site_of(request), caller_of(request), link)
    return render(request, "replays/challenge.html", challenge=found, address=link)


@router.post("/challenges/{link}")
def accept(request: Request, link: str) -> Response:
    return to_table(request, challenges.accept(site_of(request), caller_of(request), link))

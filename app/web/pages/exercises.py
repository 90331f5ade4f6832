"""The page of an exercise, which is the table, and the first thing that is done on it."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.services.callers import Caller
from app.services.errors import NotAllowedError, RefusedError
from app.services.exercises import playing
from app.services.exercises.refusals import OnlyInGames
from app.services.site import Site
from app.services.ways import series_of
from app.web.board import forms, queued
from app.web.board.forms import Fields
from app.web.context import caller_of, site_of
from app.web.pages import table


def add_routes(router: APIRouter, mode: str) -> None:
    """At the `path` of the series."""
    path = series_of(mode).path

    @router.get(path, name=mode)
    def exercise(request: Request, key: str) -> Response:
        game = playing.look(site_of(request), caller_of(request), mode, key)
        return table.page(request, table.Outcome(game))

    @router.post(path, name=f"begin_{mode}")
    async def begin(request: Request, key: str) -> Response:
        fields = await forms.read_fields(request)
        site, caller = site_of(request), caller_of(request)
        outcome = await run_in_threadpool(_begin, site, caller, mode, key, fields)
        return await table.answer(request, outcome)


def _begin(site: Site, caller: Caller, mode: str, key: str, fields: Fields) -> table.Outcome:
    try:
        first = table.first_move_in(fields)
        if not first and fields["ask"] != "show":
            raise NotAllowedError(OnlyInGames())
        meant = first.move if first else None
        seat = playing.take_seat(site, caller, queued.request_id(fields), mode, key, meant)
    except RefusedError as error:
        return table.Outcome(playing.look(site, caller, mode, key), refusal=error)
    return table.act_seated(site, caller, seat, fields)

"""The table: its page, and the one form through which it is played.

The form has a `version` and one of: `move`; `ask`, for a hint, a chance, a verdict or an
exercise's answer; `show`, a winning line to begin showing; or `follow`, a winning line whose first
move is to be played.
Beside a `move` may stand what the board was showing: a winning `line`, and the move that was `lit`.
The script adds an id, and the taps that were waiting: see board/queued.py.
With `?next=review`, a move that ends the game leads to its review.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from app.engine.deals import LAST_DEAL
from app.paths import STATIC
from app.reason import Verbatim
from app.services import advice, batches, callers, newcomers, play, sitting_down
from app.services.callers import Caller
from app.services.errors import InvalidError, RefusedError, StaleError
from app.services.exercises import playing
from app.services.games.timing import LONGEST_THINK
from app.services.games.view import GameView
from app.services.play import MoveRequest
from app.services.refusals import GameHasMovedOn
from app.services.site import Site
from app.services.sitting_down import Seat
from app.services.ways.way import MustWaitError
from app.web.board import forms, queued, remarks
from app.web.board.forms import Fields
from app.web.board.fragment import (
    available,
    fragment,
    may_ask_solver,
    moves_path,
    page_path,
    rules_path,
)
from app.web.board.remarks import Remark
from app.web.context import caller_of, remember, site_of, wants_fragment
from app.web.lane import run_in_lane
from app.web.pages.endings import ending_of, has_ending
from app.web.pages.params import NamedVariant
from app.web.problems import refusal_headers
from app.web.refusals import NotOneOf
from app.web.rendering import render, see
from app.words.moves import every_move
from app.words.scripts import table_words

router = APIRouter()

# Named in the page, so that the browser fetches them together and not import by import.
_MODULES = sorted(
    path.relative_to(STATIC).as_posix()
    for folder in ("js", "js/table", "vendor")
    for path in (STATIC / folder).glob("*.js")
)
_QUESTIONS = ("hint", "chance", "verdict", "show")
GUESSED_COOKIE = "guessed"
_DEAL_COOKIE = "deal"
_DEAL_COOKIE_SECONDS = 60 * 60


@dataclass(frozen=True, slots=True)
class Outcome:
    game: GameView
    remark: Remark | None = None
    refusal: RefusedError | None = None
    token: str | None = None  # if the visitor has just become a guest
    fields: Fields = field(default_factory=dict)  # of a refused form, to send again if confirmed
    taps: int = 0  # how many of a batch were played


async def post_move(request: Request) -> Response:
    fields = await forms.read_fields(request)
    game_id = request.path_params["game_id"]
    site, caller, outcome = site_of(request), caller_of(request), None
    if "ask" not in fields and "then" not in fields:
        with suppress(MustWaitError):
            outcome = await _quickly(
                site, partial(act, site, caller, game_id, fields, may_wait=False)
            )
    outcome = outcome or await run_in_threadpool(act, site, caller, game_id, fields)
    if has_ending(outcome.game) and request.query_params.get("next") == "review":
        return see(request, f"{page_path(outcome.game)}/review")
    return await answer(request, outcome)


async def _quickly(site: Site, move: Callable[[], Outcome]) -> Outcome:
    """A change of thread adds a quarter to a move's cost, so it is made only in order to wait."""
    with site.database.turn_if_free() as free:
        if free:
            return move()
    return await run_in_lane(move)


# First, because routes are tried in order; and plain, because FastAPI's own add a tenth to a move.
router.add_route("/games/{game_id}/moves", post_move, methods=["POST"])


@router.post("/play/{variant}/{number}")
async def post_first_move(
    request: Request, variant: NamedVariant, number: str, rules: str = ""
) -> Response:
    fields = await forms.read_fields(request)
    site, caller = site_of(request), caller_of(request)
    outcome = await run_in_threadpool(_play_first, site, caller, variant.key, number, rules, fields)
    response = await answer(request, outcome)
    if outcome.game.id and _DEAL_COOKIE in request.cookies:
        response.delete_cookie(_DEAL_COOKIE)
    return response


@router.get("/")
def home(request: Request) -> Response:
    site, caller = site_of(request), caller_of(request)
    game = play.look_at_home(site, caller)
    if not game.id and (number := request.cookies.get(_DEAL_COOKIE)):
        with suppress(RefusedError):
            game = play.look_at_deal(site, caller, game.variant.key, number)
    return page(request, Outcome(game))


@router.get("/keep-deal/{number}")
async def keep_deal(number: Annotated[int, Path(ge=1, le=LAST_DEAL)]) -> Response:
    """A blank image that "/" shows only where scripts are off, so that a reload keeps the deal."""
    image = Response('<svg xmlns="http://www.w3.org/2000/svg"/>', media_type="image/svg+xml")
    image.set_cookie(_DEAL_COOKIE, str(number), _DEAL_COOKIE_SECONDS, httponly=True)
    return image


@router.get("/games/{game_id}")
def game(request: Request, game_id: str) -> Response:
    outcome = Outcome(play.look(site_of(request), caller_of(request), game_id, thorough=True))
    if wants_fragment(request):
        return _board(request, outcome)
    if GUESSED_COOKIE not in request.cookies:
        return page(request, outcome)
    response = page(request, replace(outcome, remark=remarks.guessed(outcome.game.variant)))
    response.delete_cookie(GUESSED_COOKIE, path=request.url.path)
    return response


@router.get("/games/{game_id}/moves")
async def back_to_game(request: Request, game_id: str) -> Response:
    """Without scripts, a hint or a refusal leaves this in the address bar."""
    return see(request, f"/games/{quote(game_id, safe='')}")


@router.get("/play/{variant}/{number}")
def numbered_deal(
    request: Request, variant: NamedVariant, number: str, rules: str = ""
) -> Response:
    game = play.look_at_deal(site_of(request), caller_of(request), variant.key, number, rules)
    return page(request, Outcome(game))


def act(
    site: Site, caller: Caller, game_id: str, fields: Fields, *, may_wait: bool = True
) -> Outcome:
    try:
        if "ask" in fields:
            return _ask(site, caller, game_id, fields)
        if "show" in fields:
            game = play.look(site, caller, game_id)
            if game.version != forms.version(fields):
                raise StaleError(GameHasMovedOn(), game)
            return Outcome(game, remarks.from_line(game.view, fields["show"]))
        if queued.is_batch(fields):
            taps = queued.taps(fields)
            played = batches.play_batch(site, caller, game_id, taps, may_wait=may_wait)
            return _played(played, fields)
        wanted = forms.move_request(fields)
        return _moved(play.move(site, caller, game_id, wanted, may_wait=may_wait), fields)
    except RefusedError as error:
        return _refused(error, fields, lambda: play.look(site, caller, game_id))


def _play_first(
    site: Site, caller: Caller, variant: str, number: str, rules: str, fields: Fields
) -> Outcome:
    try:
        if "ask" not in fields and not queued.is_batch(fields):
            wanted = forms.move_request(fields)
            dealt = play.first_move(site, caller, variant, number, rules, wanted)
            return Outcome(dealt.game, token=dealt.token)
        first, request_id = first_move_in(fields), queued.request_id(fields)
        seat = sitting_down.at_deal(site, caller, request_id, variant, number, rules, first)
    except RefusedError as error:
        return _refused(
            error, fields, lambda: play.look_at_deal(site, caller, variant, number, rules)
        )
    return act_seated(site, caller, seat, fields)


def first_move_in(fields: Fields) -> MoveRequest | None:
    """None for a question. It reads the whole request, since a malformed one must store nothing."""
    if "ask" in fields:
        _question(fields)
        return None
    return queued.taps(fields).first if queued.is_batch(fields) else forms.move_request(fields)


def act_seated(site: Site, caller: Caller, seat: Seat, fields: Fields) -> Outcome:
    player = replace(caller, token=seat.token or caller.token)
    return replace(act(site, player, seat.game_id, fields), token=seat.token)


def _question(fields: Fields) -> tuple[str, int]:
    if fields["ask"] not in _QUESTIONS:
        raise InvalidError(NotOneOf("ask", tuple(map(Verbatim, _QUESTIONS))))
    return fields["ask"], forms.version(fields)


def _ask(site: Site, caller: Caller, game_id: str, fields: Fields) -> Outcome:
    (question, version), confirm = _question(fields), forms.confirmed(fields)
    if question == "show":
        return Outcome(playing.show(site, caller, game_id, version))
    if question == "hint":
        hint, game = advice.hint(site, caller, game_id, version, confirm=confirm)
        return Outcome(game, remarks.from_hint(game.view, hint))
    if question == "chance":
        chance, game = advice.chance(site, caller, game_id, version)
        return Outcome(game, remarks.from_chance(game.view, chance))
    solution, game = advice.verdict(site, caller, game_id, version, confirm=confirm)
    return Outcome(game, remarks.from_solution(solution))


def _played(played: batches.Played, fields: Fields) -> Outcome:
    """Where the batch stopped short, the script goes on from there, and hears why then."""
    game, taps = played.game, played.items
    if isinstance(played.stopped, StaleError):
        return Outcome(game, refusal=played.stopped, taps=taps)
    if forms.is_step(fields):
        return Outcome(game, _next_step(game, forms.line(fields)[taps:]), taps=taps)
    return Outcome(game, _left_line(game, fields) if taps == 1 else None, taps=taps)


def _moved(game: GameView, fields: Fields) -> Outcome:
    if forms.is_step(fields):
        return Outcome(game, _next_step(game, forms.line(fields)[1:]))
    return Outcome(game, _left_line(game, fields))


def _left_line(game: GameView, fields: Fields) -> Remark | None:
    has_bigger_news = game.stuck or game.can_finish
    return remarks.line_left() if forms.line(fields) and not has_bigger_news else None


def _next_step(game: GameView, line: list[str]) -> Remark | None:
    """The request has had its answer, so a line that goes astray is only dropped."""
    try:
        return remarks.from_line(game.view, " ".join(line))
    except InvalidError:
        return None


def _refused(error: RefusedError, fields: Fields, load: Callable[[], GameView]) -> Outcome:
    """If the table cannot be loaded either, that error is the answer."""
    game = error.game if isinstance(error, StaleError) else load()
    is_unchanged = fields.get("version") == str(game.version)
    remark = _next_step(game, forms.line(fields)) if is_unchanged else None
    return Outcome(game, remark, refusal=error, fields=fields)


async def answer(request: Request, outcome: Outcome) -> Response:
    if wants_fragment(request) and has_ending(outcome.game):
        return await run_in_threadpool(_board, request, outcome)
    if wants_fragment(request):
        return _board(request, outcome)
    if outcome.remark or outcome.refusal:  # neither is stored, so a redirect would lose it
        return await run_in_threadpool(page, request, outcome)
    return see(request, page_path(outcome.game), outcome.token)


def _board(request: Request, outcome: Outcome) -> Response:
    game, refusal = outcome.game, outcome.refusal
    html = fragment(
        game, remark=outcome.remark, refusal=str(refusal or ""), ending=ending_of(request, game)
    )
    headers = {"Board-Version": str(game.version), "Play-Seconds": str(game.seconds)}
    if outcome.taps:
        headers["Taps-Played"] = str(outcome.taps)
    return _finished(request, HTMLResponse(html, headers=headers), outcome)


def page(request: Request, outcome: Outcome) -> Response:
    game, refusal = outcome.game, outcome.refusal
    site, caller = site_of(request), caller_of(request)
    viewer = callers.viewer(site, caller)
    html = render(
        request,
        "table/page.html",
        viewer=viewer,
        game=game,
        board=fragment(
            game,
            remark=outcome.remark,
            ending=ending_of(request, game),
            introduce=newcomers.is_starting_out(site, caller, game),
        ),
        available=available(game),
        may_ask_solver=may_ask_solver(game),
        page_path=page_path(game),
        moves_path=moves_path(game),
        rules_path=rules_path(game),
        every_move=every_move(game.view),
        remark=outcome.remark,
        modules=_MODULES,
        table_words=table_words(),
        refusal=refusal,
        fields=outcome.fields,
        longest_pause=int(LONGEST_THINK.total_seconds()),
    )
    return _finished(request, html, outcome)


def _finished(request: Request, response: Response, outcome: Outcome) -> Response:
    if outcome.refusal:
        response.status_code = outcome.refusal.status
        response.headers.update(refusal_headers(outcome.refusal))
    return remember(request, response, outcome.token)

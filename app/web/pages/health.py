"""For load balancers, monitors and crawlers."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.web.assets import static
from app.web.context import site_of

router = APIRouter()


@router.get("/healthz")
def healthz(request: Request) -> dict[str, str]:
    """200 while games can be played, which they can without the solver."""
    site = site_of(request)
    site.check_health()
    return {"status": "ok", "solver": site.solver.state}


@router.get("/ping", status_code=204)
async def ping() -> None:
    """Tells the table that a link can be followed. A proxy may keep /healthz from the public."""


@router.get("/robots.txt")
async def robots() -> PlainTextResponse:
    """There are 10²⁰ deals of each game, and a crawler would try them all."""
    endless = ("/api/", "/daily/", "/games/", "/play/", "/replays/", "/*?")
    return PlainTextResponse("User-agent: *\n" + "".join(f"Disallow: {path}\n" for path in endless))


@router.get("/favicon.ico")
async def favicon() -> RedirectResponse:
    return RedirectResponse(static("img/icon.svg"))

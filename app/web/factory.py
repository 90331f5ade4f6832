"""Putting the application together."""

import gc
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, cast

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.lifeline import when_parent_ends
from app.services import chores
from app.services.background import MOST_WATCHERS
from app.services.site import Site
from app.settings import Settings
from app.solver.pool import MOST_THREADS
from app.web import api, assets
from app.web.api.openapi import describe_problems
from app.web.guard import Guard
from app.web.once import Once
from app.web.pages import routers
from app.web.problems import answer_errors
from app.web.speaking import Speaking
from app.web.templating import compile_the_table

_PAGE_THREADS = 40
_GZIP_LEVEL = 3  # half the time of level 5, for a board a tenth larger


class _Application(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        # Outside FastAPI's own stack, or an unhandled error would go out without the headers.
        stack: Any = GZipMiddleware(
            Once(super().build_middleware_stack()), compresslevel=_GZIP_LEVEL
        )
        stack = Speaking(Guard(stack))
        if proxies := self.state.site.settings.trusted_proxies:
            stack = ProxyHeadersMiddleware(stack, proxies)
        return cast(ASGIApp, stack)

    def openapi(self) -> dict[str, Any]:
        return self.openapi_schema or describe_problems(super().openapi())


def create_app(site: Site, *, background: bool = False) -> FastAPI:
    """With `background`, the application runs the site's chores, and closes it at the end."""
    app = _Application(
        title=site.settings.site_name or "Forty Thieves",
        version="1",
        docs_url=None,  # both viewers would load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=_run_site if background else None,
    )
    app.state.site = site
    answer_errors(app)
    table, *other_pages = routers()
    for router in (table, api.router, assets.router, *other_pages):  # the busiest are tried first
        app.include_router(router, include_in_schema=router is api.router)
    return app


def from_environment() -> FastAPI:
    """What each of the server's workers runs. The database is already migrated."""
    when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))  # or it would keep the port
    return create_app(Site(Settings()), background=True)


@asynccontextmanager
async def _run_site(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    # However many requests wait for the solver, moves and pages have threads of their own.
    current_default_thread_limiter().total_tokens = _PAGE_THREADS + MOST_THREADS + MOST_WATCHERS
    site.solver.warm_up()
    compile_the_table()
    gc.freeze()  # or each full collection would stop every request to look through the imports
    try:
        with chores.in_background(site):
            yield
    finally:
        site.close()

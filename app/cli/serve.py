"""Running the server."""

import os
import socket
from contextlib import suppress
from typing import Annotated

import typer

from app.cli.common import DatabaseUrl, fail, load_settings, open_site, printable

_OPEN_FILES = 10_240
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}


def serve(
    host: Annotated[str | None, typer.Option(help="By default, 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="By default, 8000. 0 picks a free one.")] = None,
    workers: Annotated[int | None, typer.Option(help="Server processes. By default, 1.")] = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Bring the database up to date, then serve the game."""
    import uvicorn
    from uvicorn.supervisors import Multiprocess

    from app.settings import ENV_PREFIX

    settings = load_settings(host=host, port=port, workers=workers, database_url=database_url)
    with open_site(settings):
        os.environ[f"{ENV_PREFIX}DATABASE_URL"] = settings.database_url  # for the workers
    _allow_many_connections()
    listener = _listen(settings.host, settings.port)
    config = uvicorn.Config(
        "app.web.factory:from_environment",
        factory=True,
        workers=settings.workers,
        log_config=_LOGGING,
        log_level="info" if settings.access_log else "warning",
        access_log=settings.access_log,
        proxy_headers=False,  # the application does this, for the proxies that it is told of
        server_header=False,
        ws="none",
        timeout_keep_alive=75,  # longer than most thinks, and than most proxies' own
        timeout_graceful_shutdown=10,
    )
    shown = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"http://{shown}:{listener.getsockname()[1]}"
    name = printable(settings.site_name or "Forty Thieves")
    typer.echo(f"{name} is at {address} (Ctrl+C stops it)")
    if settings.workers > 1:  # not public, but `uvicorn.run` cannot be given an open socket
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run(sockets=[listener])


def _allow_many_connections() -> None:
    """The usual limit of 1,024 open files would be reached by a few hundred browsers."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _listen(host: str, port: int) -> socket.socket:
    """Listening before the address is printed means that the first visit cannot come too early."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"Cannot listen on {host}:{port}: {cause}. Try another --port or --host.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

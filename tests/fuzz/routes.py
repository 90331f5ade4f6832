"""Schemathesis on a server of its own: python -m tests.fuzz.routes SECONDS

The API is held to its published schema. The pages are asked only not to crash, through a schema
made from their routes. With TEST_POSTGRES_URL set, the server runs on PostgreSQL.
"""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from fastapi import FastAPI

from app.web.pages import routers
from benchmarks.web.servers import Server
from tests.clubbing import new_club
from tests.databases import POSTGRES_URL, scratch_postgres
from tests.matching import finish_deal, new_match
from tests.support import Api

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CHECKS = """
[checks]
# A busy solver is a 503.
not_a_server_error.expected-statuses = ["2xx", "3xx", "4xx", "503"]
# No schema can say which moves are legal, or which names are free.
positive_data_acceptance.enabled = false
# Too long a batch is a 413.
negative_data_rejection.expected-statuses = ["4xx", "503"]
# A club that exists answers 404 about a member that it lacks.
ensure_resource_availability.enabled = false
"""
ENDS_THE_RUN = "logouts|sign-out|/leave|/close"
TABLE_FIELDS = {
    "move": ["d", "undo", "redo", "1-2", "w-f", "3-7x4", "AS-1", "collect"],
    "version": ["0", "1", "2"],
    "card": ["9H"],
    "card_id": ["7"],
    "confirm": ["true"],
    "ask": ["hint"],
    "show": ["d d w-1"],
    "follow": ["d d w-1"],
}


def pages_schema():
    app = FastAPI()
    for router in routers():
        app.include_router(router)
    schema = app.openapi()
    # The table reads its own form, so FastAPI knows nothing of it.
    fields = {
        name: {"anyOf": [{"enum": likely}, {"type": "string"}]}
        for name, likely in TABLE_FIELDS.items()
    }
    form = {"schema": {"type": "object", "properties": fields, "required": ["version"]}}
    # Nor of the move's route, which is a plain one.
    route = schema["paths"]["/games/{game_id}/moves"]
    moves = route["post"] = route["get"] | {"operationId": "move"}
    for operation in (moves, schema["paths"]["/play/{variant}/{number}"]["post"]):
        operation["requestBody"] = {"content": {"application/x-www-form-urlencoded": form}}
    return schema


def fuzz(server, folder, seconds):
    with httpx.Client(base_url=server.address) as client:
        ada = Api(client).register("Ada")
        playing, finished = ada.deal(), ada.play(ada.deal(), "d", "d", "resign")
        club, match = new_club(ada)["id"], new_match(ada)
        finish_deal(ada, match)
    (folder / "pages.json").write_text(json.dumps(pages_schema()))
    api = [f"{server.address}/openapi.json", "--header", f"Authorization: Bearer {ada.token}"]
    pages = ["pages.json", "--header", f"Cookie: session={ada.token}"]
    pages += ["--checks", "not_a_server_error"]
    # Left to itself it would seldom get past "no such game", so most runs are given one.
    known = 'id = "{id}"\ngame_id = "{id}"\n"path.variant" = "lucas"\n"path.number" = "617"'.format
    runs = [
        *((api, parameters) for parameters in ("", known(**playing))),
        *((pages, parameters) for parameters in ("", known(**playing), known(**finished))),
    ]
    of_friends = f'club_id = "{club}"\nmatch_id = "{match["id"]}"\n"path.number" = 1\n'
    for arguments, subject in ((api, club), (api, match["id"]), (pages, "")):
        only = ["--include-path-regex", "/clubs|/matches"]
        runs.append(([*arguments, *only], f'{of_friends}id = "{subject}"'))
    passed = True
    for arguments, parameters in runs:
        (folder / "schemathesis.toml").write_text(f"{CHECKS}\n[parameters]\n{parameters}\n")
        options = ["--url", server.address, "--max-time", str(max(1, seconds // len(runs)))]
        options += ["--exclude-path-regex", ENDS_THE_RUN, "--warnings", "off"]
        options += ["--exclude-name", "DELETE /api/v1/clubs/{id}"]
        options += ["--request-timeout", "60"]  # the solver may be compiling, or searching
        command = [SCHEMATHESIS, "run", *arguments, *options, "--suppress-health-check", "all"]
        passed &= subprocess.run(command, cwd=folder).returncode == 0
    return passed


if __name__ == "__main__":
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = (
            stack.enter_context(scratch_postgres())() if POSTGRES_URL else f"sqlite:///{folder}/db"
        )
        server = stack.enter_context(Server.of_site(url, rate_limits="off", solver_processes="1"))
        passed = fuzz(server, folder, int(sys.argv[1]))
        print(server.log)
        sys.exit(not passed or "Traceback" in server.log or "unavailable" in server.log)

"""The coach's whole games, kept so that each is played once. A better coach plays them afresh."""

from collections.abc import Sequence

from app.engine.moves import Move
from app.engine.position import Position
from app.services.findings import key_of, read_moves, written
from app.services.site import Site
from app.solver import jobs, versions
from app.solver.results import CoachGame
from app.store import findings
from app.store.database import Connection
from app.store.values import CoachLine


def recall(connection: Connection, start: Position) -> CoachGame | None:
    line = findings.coach_line(connection, key_of(start), versions.COACH)
    if line is None:
        return None
    return CoachGame(read_moves(line.moves), line.home == start.rules.pack_size, line.home, 0)


def played_from(site: Site, start: Position) -> CoachGame:
    with site.read() as connection:
        if known := recall(connection, start):
            return known
    played = site.ask_solver(jobs.coach_game, start)
    keep(site, start, played.moves, played.home)
    return played


def keep(site: Site, start: Position, moves: Sequence[Move], home: int) -> None:
    line = CoachLine(key_of(start), versions.COACH, written(moves), home)
    with site.write() as connection:
        findings.keep_coach_line(connection, line, site.now())

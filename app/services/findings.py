"""The solver's findings, stored by position so that no search is made twice."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from app.engine.moves import Move, parse_move
from app.engine.position import Position
from app.engine.writer import position_text
from app.services.site import Site
from app.solver import versions
from app.solver.results import Solution, Verdict
from app.store import findings
from app.store.values import Analysis


def key_of(position: Position) -> str:
    text = f"{position.rules} {position.redeals} {position_text(position)}"
    return blake2b(text.encode(), digest_size=16).hexdigest()


def recall(site: Site, keys: Sequence[str], seconds: float) -> dict[str, Solution]:
    """This solver's own. An unknown counts only from a search as long as the one in mind."""
    with site.read() as connection:
        found = findings.analyses_of(connection, keys, versions.SOLVER)
    return {
        key: Solution(Verdict(analysis.outcome), read_moves(analysis.moves), analysis.seconds)
        for key, analysis in found.items()
        if analysis.outcome != Verdict.UNKNOWN or analysis.seconds >= seconds
    }


def keep(site: Site, key: str, solution: Solution, seconds: float) -> None:
    moves = written(solution.moves)
    analysis = Analysis(key, versions.SOLVER, solution.verdict.value, moves, seconds)
    with site.write() as connection:
        findings.keep_analysis(connection, analysis, site.now())


def written(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))

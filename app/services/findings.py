"""The solver's findings, stored by position so that no search is made twice."""

from collections.abc import Sequence
from hashlib import blake2b

from app.engine.moves import Move, parse_move
from app.engine.position import Position
from app.engine.writer import position_text
from app.services.site import Site
from app.solver.results import Solution, Verdict
from app.store import analyses
from app.store.values import Analysis


def key_of(position: Position, by: str = "solver") -> str:
    text = f"{by} {position.rules} {position.redeals} {position_text(position)}"
    return blake2b(text.encode(), digest_size=16).hexdigest()


def recall(site: Site, keys: Sequence[str], seconds: float) -> dict[str, Solution]:
    """An unknown counts only if it came from a search at least as long as the one in mind."""
    with site.read() as connection:
        found = analyses.find(connection, keys)
    return {
        key: Solution(Verdict(analysis.outcome), read_moves(analysis.moves), analysis.seconds)
        for key, analysis in found.items()
        if analysis.outcome != Verdict.UNKNOWN or analysis.seconds >= seconds
    }


def keep(site: Site, key: str, solution: Solution, seconds: float) -> None:
    analysis = Analysis(key, solution.verdict.value, " ".join(map(str, solution.moves)), seconds)
    with site.write() as connection:
        analyses.keep(connection, analysis, site.now())


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))

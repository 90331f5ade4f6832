"""Looking ahead: the best few places to stop race each other through the same futures.

After every heat, those drop out that could hardly turn out better than the leader. The race ends
when all that are left begin with the same move, so a clear choice costs little.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from math import dist, fsum, hypot

from app.engine.rules import Rules
from app.solver.desk import desk
from app.solver.encoding import laws_of
from app.solver.kernel.board import Board
from app.solver.kernel.moves import DRAW
from app.solver.kernel.network import score
from app.solver.kernel.planner import best_within_reach, first_move
from app.solver.kernel.stops import list_stops
from app.solver.kernel.tree import depth_of
from app.solver.networks import judge_for, network_for
from app.solver.rehearsal import Found
from app.solver.scouting import outlooks

HEAT, MOST_FUTURES, RACE_EFFORT = 6, 120, 40_000
HEAD_START = 3  # a stop's score counts as this many futures
DOUBT = 1.5  # the standard errors that a stop is given the benefit of
LEAST_SPREAD = 0.45  # in log-odds, so that a few equal results prove little
TRIFLE = 0.001  # a gain in the chance that is not worth racing for
NEAR = 6  # moves. A longer plan is begun without a race, as the stops at its end are much alike
# The judge's log-odds beyond which there is no race, and between which it gets its whole effort.
LOST, OPEN, GOOD, WON = -5.5, -2.5, 0.5, 3.0


@dataclass(slots=True)
class _Runner:
    board: Board
    node: int
    move: int
    score: float
    results: list[float] = field(default_factory=list)

    def standing(self, slope: float) -> float:
        """`slope` turns log-odds into chances."""
        total = fsum(self.results) + HEAD_START * slope * self.score
        return total / (len(self.results) + HEAD_START)

    def may_beat(self, leader: "_Runner", slope: float) -> bool:
        error = hypot(dist(self.results, leader.results), LEAST_SPREAD * slope) / len(self.results)
        return self.standing(slope) + DOUBT * error > leader.standing(slope) + TRIFLE


@lru_cache(maxsize=1024)
def raced(rules: Rules, board: bytes) -> Found:
    """The plan that leads to the winner, which may be just to draw."""
    runners = _line_up(rules, Board.from_bytes(board))
    effort, allowed = int(desk.coach.effort), _worth_spending(rules, runners[0])
    run, heat = 0, int(allowed > effort)
    while heat and len({runner.move for runner in runners}) > 1:
        before = effort
        for runner in runners:
            results, spent = outlooks(rules, runner.board, desk.scout, range(run, run + heat))
            runner.results += results
            effort += spent
        run += heat
        runners = _ranked(runners, drop_out=run >= HEAT)
        affordable = max(allowed - effort, 0) * heat // max(effort - before, 1)
        heat = min(HEAT, affordable, MOST_FUTURES - run)
    first_move(desk.tree, desk.coach, runners[0].node, True)
    return Found(desk.plan() or (DRAW,), effort)


def _line_up(rules: Rules, board: Board) -> list[_Runner]:
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    tree, coach, stops = desk.tree, desk.coach, desk.stops
    coach.ending, coach.effort, coach.plan_size = False, 0, 0
    count = list_stops(
        laws, tree, coach, best_within_reach(laws, network, tree, coach, board), stops
    )
    listed = (facts[:count].tolist() for facts in (stops.nodes, stops.moves, stops.scores))
    return list(map(_Runner, stops.boards, *listed))


def _worth_spending(rules: Rules, best: _Runner) -> int:
    if depth_of(desk.tree, best.node) > NEAR:
        return 0
    odds = score(laws_of(rules, for_proof=False), judge_for(rules), best.board, desk.tree.workings)
    return int(RACE_EFFORT * min(1, (odds - LOST) / (OPEN - LOST), (WON - odds) / (WON - GOOD)))


def _ranked(runners: list[_Runner], *, drop_out: bool) -> list[_Runner]:
    likely = fsum(runners[0].results) / len(runners[0].results)
    slope = likely * (1 - likely)
    leader, *others = sorted(runners, key=lambda runner: -runner.standing(slope))
    return [leader, *(other for other in others if not drop_out or other.may_beat(leader, slope))]

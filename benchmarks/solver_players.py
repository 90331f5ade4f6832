"""Models of honest players and of copiers, for measuring the review and the check for copies."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from app.engine.legal import legal_moves
from app.engine.moves import HOME, Column, Foundation, Move, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.rules import Build, Rules
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.solver import desk, search
from app.solver.encoding import decoded, laws_of, seen_board
from app.solver.kernel.advice import advise
from app.solver.kernel.network import Network
from app.solver.kernel.planner import Coach
from app.solver.networks import network_for

Player = Callable[[Position], Sequence[Move]]


def _planning(position: Position, network: Network, thrift: int = 1) -> list[Move]:
    breadth = desk.Breadth(*(budget // thrift for budget in desk.WIDE))
    coach, laws = breadth.of(Coach.new()), laws_of(position.rules, for_proof=False)
    coach.rehearsal_effort, coach.move_cost = desk.REHEARSAL_EFFORT // thrift, desk.MOVE_COST
    line: list[Move] = []
    while count := advise(laws, network, desk.desk.tree, coach, seen_board(position.view)):
        for code in coach.advice[:count].tolist():
            line.append(decoded(code, position.view))
            position = apply(position, line[-1])
    return line


def solver(position: Position) -> Sequence[Move]:
    return search.solve_counting(position, 8000).moves


def solvers_weights(position: Position) -> Sequence[Move]:
    return _planning(position, network_for(position.rules, sees_all=True))


def other_familys_weights(position: Position) -> Sequence[Move]:
    other = Rules(build=Build.ALTERNATE if position.rules.build is Build.SUIT else Build.SUIT)
    return _planning(position, network_for(other, sees_all=False))


def noisy_weights(position: Position) -> Sequence[Move]:
    """Each of the coach's own weights is out by about a fifth."""
    network, weights = Network.new(), network_for(position.rules, sees_all=False).weights
    network.weights[:] = weights * np.random.default_rng(1).normal(1, 0.2, weights.shape)
    return _planning(position, network)


def hasty_coach(position: Position) -> Sequence[Move]:
    """The coach's own judgement, with a fifteenth of its search. It may play the same game."""
    return _planning(position, network_for(position.rules, sees_all=False), thrift=15)


def greedy(position: Position) -> Sequence[Move]:
    """It stops at the last draw, as it seldom wins."""
    line: list[Move] = []
    while position.stock:
        view = position.view
        line.append(max(legal_moves(view), key=lambda move: _appeal(view, move)))
        position = apply(position, line[-1])
    return line


def middling(position: Position, random: Random) -> Sequence[Move]:
    """It thinks a few moves ahead in two turns of three, and plays greedily in the third."""
    coach, laws = (
        desk.Breadth(120, 60, 400).of(Coach.new()),
        laws_of(position.rules, for_proof=False),
    )
    coach.rehearsal_effort, coach.move_cost = 2000, 2 * desk.MOVE_COST
    network, line, thinks = network_for(position.rules, sees_all=False), list[Move](), True
    while True:
        view = position.view
        if view.stock and not thinks:
            move = max(legal_moves(view), key=partial(_appeal, view))
        elif advise(laws, network, desk.desk.tree, coach, seen_board(view)):
            move = decoded(int(coach.advice[0]), view)
        else:
            return line
        line += single_moves(view, move)
        position = apply(position, move)
        thinks = random.random() < 2 / 3 if move is Stock.DRAW else thinks


def _appeal(view: View, move: Move) -> float:
    """Home first, then whole runs off the shortest columns, then the waste, and then a draw."""
    if isinstance(move, Stock):
        return 0
    if move.target is HOME or isinstance(move.source, Foundation):
        return 3 if move.target is HOME else -1
    builds = isinstance(move.target, Column) and bool(view.columns[move.target.index])
    if isinstance(move.source, Waste):
        return 1 if builds else 0.5
    if builds and move.count == view.run_length(move.source.index):
        left = len(view.columns[move.source.index]) + view.face_down[move.source.index]
        return 1 + 1 / left
    return -1


INDEPENDENT: dict[str, Player] = {
    "solver": solver,
    "solver's weights": solvers_weights,
    "other family's weights": other_familys_weights,
    "noisy weights": noisy_weights,
    "greedy": greedy,
}


def disguised(start: Position, line: Sequence[Move], random: Random, slips: int = 0) -> list[Move]:
    """A copy with other empty columns and with moves reordered. In each of `slips` turns, it
    leaves a card somewhere else until after the draw."""
    copy = _reordered(_in_other_spaces(start, line, random), random)
    draws = [index for index, move in enumerate(copy) if move is Stock.DRAW]
    for index in random.sample(draws, len(draws)):
        last = copy[index - 1]
        if slips and index and isinstance(last, Transfer) and isinstance(last.source, Column):
            copy[index - 1 : index + 1] = Stock.DRAW, last
            slips -= 1
    return copy


def _in_other_spaces(position: Position, line: Sequence[Move], random: Random) -> list[Move]:
    order, copy = list(range(position.rules.columns)), list[Move]()
    for move in line:
        copied = move
        if isinstance(move, Transfer):
            source, target, spaces = move.source, move.target, position.view.empty_columns()
            if isinstance(target, Column) and target.index in spaces:
                other = random.choice(spaces)
                order[target.index], order[other] = order[other], order[target.index]
            copied = Transfer(
                Column(order[source.index]) if isinstance(source, Column) else source,
                Column(order[target.index]) if isinstance(target, Column) else target,
                move.count,
            )
        copy.append(copied)
        position = apply(position, move)
    return copy


def _reordered(line: list[Move], random: Random) -> list[Move]:
    """Exchanges neighbouring moves that touch no pile in common."""
    for index in random.sample(range(len(line) - 1), len(line) - 1):
        one, other = line[index : index + 2]
        if isinstance(one, Stock) or isinstance(other, Stock) or _piles(one) & _piles(other):
            continue
        line[index : index + 2] = other, one
    return line


def _piles(move: Transfer) -> set[object]:
    source = HOME if isinstance(move.source, Foundation) else move.source
    return {Waste() if isinstance(source, Waste) else source, move.target}

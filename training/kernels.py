"""The solver's practice games, compiled: playing one for its lessons, and learning from them."""

import math

import numpy as np

from app.solver.kernel.board import KING, SUITS, Board, Laws, can_draw, is_won
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, REDEAL, play, settle
from app.solver.kernel.network import FIRST, SHORT_CUT, THUMB, Network, Workings, score
from app.solver.kernel.planner import Coach, best_within_reach
from app.solver.kernel.structs import Ints, Struct, copy, field
from app.solver.kernel.tree import ROOT, Tree, visit
from training.gradients import Gradient, propagate
from training.practice import Lesson

MEMORY = 1 << 17  # lessons
LONGEST_GAME = 400  # turns
TRACE_DECAY = 0.75  # the λ of TD(λ)
CONSOLATION = 0.6  # a lost game earns this, times the share of cards home
HASTE = 0.995  # each move of an ending discounts its reward, so that progress shows
ENDING_STEP = 4  # one position of an ending in this many is a lesson


class School(Struct):
    gradient: Gradient = field(Gradient)
    workings: Workings = field(Workings)
    board: Board = field(Board)
    written: int = field(np.int64)
    lessons: list[Lesson] = field(Lesson, MEMORY)


@entry
def practise(
    laws: Laws,
    game: int,
    network: Network,
    tree: Tree,
    coach: Coach,
    school: School,
    deal: Board,
) -> float:
    """Plays a game a whole plan at a time, and keeps its lessons. Returns 1 for a win, or less."""
    board, first = school.board, school.written
    copy(board, deal)
    for _ in range(LONGEST_GAME):
        settle(laws, board)
        coach.ending = not can_draw(laws, board)
        goal = best_within_reach(laws, network, tree, coach, board)
        visit(laws, tree, goal)
        copy(board, tree.board)
        if not can_draw(laws, board):
            break
        _keep(school, game, board, _estimate(laws, network, board, school))
        play(laws, board, DRAW if board.stock_size else REDEAL)

    reward = 1.0 if is_won(laws, board) else CONSOLATION * board.home / (SUITS * KING * laws.decks)
    target = reward
    for index in range(school.written - 1, first - 1, -1):
        lesson = school.lessons[index % MEMORY]
        estimate, lesson.target = lesson.target, target
        target = TRACE_DECAY * target + (1 - TRACE_DECAY) * estimate
    _keep_ending(laws, game, tree, school, goal, reward)
    return reward


@kernel
def _keep_ending(
    laws: Laws, game: int, tree: Tree, school: School, node: int, reward: float
) -> None:
    step = school.written
    while node >= ROOT:
        if step % ENDING_STEP == 0 or node == ROOT:
            visit(laws, tree, node)
            _keep(school, game, tree.board, reward)
        node, step, reward = tree.nodes[node].parent, step + 1, reward * HASTE


@kernel
def _keep(school: School, game: int, board: Board, target: float) -> None:
    lesson = school.lessons[school.written % MEMORY]
    copy(lesson.board, board)
    lesson.game, lesson.target = game, target
    school.written += 1


@kernel
def _estimate(laws: Laws, network: Network, board: Board, school: School) -> float:
    """The reward that the network expects. The rules of thumb steer play, but are no part of it."""
    log_odds = score(laws, network, board, school.workings)
    log_odds -= school.workings.layers[FIRST, THUMB] * network.weights[SHORT_CUT, THUMB]
    return 1 / (1 + math.exp(-log_odds))


@entry
def study(games: list[Laws], network: Network, school: School, picks: Ints) -> None:
    """Adds up the gradient of the cross-entropy over some lessons."""
    for pick in range(len(picks)):
        lesson = school.lessons[picks[pick]]
        estimate = _estimate(games[lesson.game], network, lesson.board, school)
        propagate(network, school.workings, school.gradient, estimate - lesson.target)

"""The compiled half of training: playing a game for its lessons, and learning from them."""

import math

import numpy as np

from app.solver.kernel.board import (
    KING,
    SUITS,
    UNSEEN,
    Board,
    Laws,
    can_redeal,
    is_won,
    shows_unseen,
)
from app.solver.kernel.features import OVERALL
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, REDEAL, play, settle
from app.solver.kernel.network import (
    FIRST,
    FIRST_BIAS,
    OUTPUT,
    SECOND,
    SECOND_BIAS,
    SECOND_LAYER,
    SHORT_CUT,
    THUMB,
    Network,
    Workings,
    score,
)
from app.solver.kernel.planner import Coach, best_within_reach
from app.solver.kernel.structs import Floats, Ints, Struct, copy, field
from app.solver.kernel.tree import ROOT, Tree, visit
from app.solver.kernel.vectors import LANES, load, plus, store

MEMORY = 1 << 17  # lessons
LONGEST_GAME = 400  # turns
TRACE_DECAY = 0.75  # the λ of TD(λ)
CONSOLATION = 0.6  # a lost game earns this, times the share of cards home
HASTE = 0.995  # each move of an ending discounts its reward, so that progress shows
ENDING_STEP = 4  # one position of an ending in this many is a lesson


class Lesson(Struct):
    board: Board = field(Board)
    game: int = field(np.int32)  # which laws it was played under
    target: float = field(np.float32)


class School(Struct):
    gradient: Network = field(Network)
    workings: Workings = field(Workings)
    errors: Floats = field(np.float32, OVERALL + 2, LANES)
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
    truth: Board,
    sees_all: bool,
) -> float:
    """Plays a game a whole plan at a time, and keeps its lessons. Returns 1 for a win, or less."""
    board, first = school.board, school.written
    copy(board, truth)
    if not sees_all:
        _hide(laws, board)
    for _ in range(LONGEST_GAME):
        settle(laws, board)
        if shows_unseen(laws, board):
            _reveal(laws, board, truth)
            continue
        coach.ending = not (board.stock_size or can_redeal(laws, board))
        goal = best_within_reach(laws, network, tree, coach, board)
        visit(laws, tree, goal)
        copy(board, tree.board)
        revealing = shows_unseen(laws, board)
        if not (revealing or board.stock_size or can_redeal(laws, board)):
            break
        _keep(school, game, board, _estimate(laws, network, board, school))
        if not revealing:
            if board.stock_size and not board.redeals:
                board.stock[board.stock_size - 1] = truth.stock[board.stock_size - 1]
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
def _hide(laws: Laws, board: Board) -> None:
    for index in range(board.stock_size):
        board.stock[index] = UNSEEN
    for column in range(laws.columns):
        for index in range(board.face_down[column]):
            board.columns[column, index] = UNSEEN


@kernel
def _reveal(laws: Laws, board: Board, truth: Board) -> None:
    for column in range(laws.columns):
        top = board.heights[column] - 1
        if top >= 0 and board.columns[column, top] == UNSEEN:
            board.columns[column, top] = truth.columns[column, top]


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
        _propagate(network, school, estimate - lesson.target)


@kernel
def _propagate(network: Network, school: School, error: float) -> None:
    weights, gradient = network.weights, school.gradient.weights
    layers, facts, errors = school.workings.layers, school.workings.facts, school.errors
    second = OVERALL + 1
    for lane in range(LANES):
        gradient[OUTPUT, lane] += error * layers[SECOND, lane]
        gradient[SHORT_CUT, lane] += error * layers[FIRST, lane]
        errors[second, lane] = error * weights[OUTPUT, lane] * (layers[SECOND, lane] > 0)
        gradient[SECOND_BIAS, lane] += errors[second, lane]
    for lane in range(LANES):
        back = error * weights[SHORT_CUT, lane]
        for onward in range(LANES):
            gradient[SECOND_LAYER + lane, onward] += layers[FIRST, lane] * errors[second, onward]
            back += weights[SECOND_LAYER + lane, onward] * errors[second, onward]
        errors[OVERALL, lane] = 0
        for suit in range(SUITS):
            errors[suit, lane] = back * (layers[suit, lane] > 0)
            errors[OVERALL, lane] += errors[suit, lane]
        gradient[FIRST_BIAS, lane] += errors[OVERALL, lane]
    for group in range(OVERALL + 1):
        back_vector = load(errors, group)
        for index in range(np.int64(facts.counts[group])):
            row = facts.rows[group, index]
            store(gradient, row, plus(load(gradient, row), back_vector))


@entry
def add_rows(targets: Floats, target_rows: Ints, sources: Floats, source_rows: Ints) -> None:
    for index in range(len(target_rows)):
        row = target_rows[index]
        store(targets, row, plus(load(targets, row), load(sources, source_rows[index])))


@entry
def descend(
    values: Floats, gradient: Floats, mean: Floats, spread: Floats, rates: Floats, rate: float
) -> None:
    """One step of Adam. Its large floor keeps rare facts from leaping on little evidence."""
    floor = np.float32(0.2)
    tiny = np.float32(1e-12)  # averages that fade to nothing become slow denormal numbers
    for index in range(len(values)):
        slope = gradient[index] + tiny
        mean[index] += np.float32(0.2) * (slope - mean[index])
        spread[index] += np.float32(0.005) * (slope * slope - spread[index])
        step = rates[index] * mean[index] / (np.sqrt(spread[index]) + floor)
        values[index] -= np.float32(rate) * step

"""The coach's practice games, compiled: what they teach the judge, and what they teach the planner.

Now and then a game forks. A rival to the chosen stop is played on through the same cards, and both
are judged. The luck of those cards cancels, so the gap says far more than either result alone.
"""

import math

import numpy as np

from app.solver.kernel.board import UNSEEN, Board, Laws, can_draw, is_won, shows_unseen
from app.solver.kernel.fingerprint import scrambled
from app.solver.kernel.futures import draw, take_turn, turn_up
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.network import Network, Workings, prospects, score
from app.solver.kernel.planner import Coach, best_within_reach
from app.solver.kernel.stops import ALIKE
from app.solver.kernel.structs import Floats, Ints, Struct, copy, field
from app.solver.kernel.tree import NO_NODE, ROOT, Tree, visit
from training.gradients import Gradient, propagate

MEMORY = 1 << 18  # lessons, and forks
LONGEST_GAME = 1000  # stops
TRACE_DECAY = 0.8  # the λ of TD(λ)
FORK_DRAWS = 8
FEWEST_FORKS = 0.04  # the share of stops that fork when the game is as good as decided
RIVAL_SPREAD = 0.15  # a rival is picked at random, e times less often for this much less score
GAP_WEIGHT, CHOICE_WEIGHT = 3, 10  # of a fork, to the judge and to the planner
FORGETTING = 0.99998


class Lesson(Struct):
    board: Board = field(Board)
    game: int = field(np.int32)  # which laws it was played under
    target: float = field(np.float32)


class Fork(Struct):
    chosen: Board = field(Board)
    rival: Board = field(Board)
    game: int = field(np.int32)
    drawn: int = field(np.int32)
    slope: float = field(np.float32)  # turns log-odds into chances
    gap: float = field(np.float32)  # by which the chosen stop did better


class Club(Struct):
    """Where the coach practises."""

    gradient: Gradient = field(Gradient)
    workings: Workings = field(Workings)
    rival_workings: Workings = field(Workings)
    coach: Coach = field(Coach)
    finisher: Coach = field(Coach)
    board: Board = field(Board)
    rival: Board = field(Board)
    forking: float = field(np.float64)  # the share of stops that fork at even chances
    seed: int = field(np.int64)
    # Their ratio is the worth of a point of the planner's score, which has no scale of its own.
    products: float = field(np.float64)
    squares: float = field(np.float64)
    before_draw: Floats = field(np.float32, LONGEST_GAME + 1)  # the judge's opinions
    written: int = field(np.int64)
    forked: int = field(np.int64)
    lessons: list[Lesson] = field(Lesson, MEMORY)
    forks: list[Fork] = field(Fork, MEMORY)
    tree: Tree = field(Tree)


@entry
def practise(
    laws: Laws, game: int, network: Network, judge: Network, club: Club, deal: Board
) -> bool:
    """Plays a game a whole plan at a time, and says whether it was won."""
    board, tree, first_lesson, first_fork = club.board, club.tree, club.written, club.forked
    copy(board, deal)
    _hide(laws, board)
    drawn = 0
    for _ in range(LONGEST_GAME):
        turn_up(laws, board, deal)
        goal = best_within_reach(laws, network, tree, club.coach, board)
        visit(laws, tree, goal)
        likely = prospects(laws, judge, tree.board, club.workings)
        lesson = club.lessons[club.written % MEMORY]
        copy(lesson.board, tree.board)
        lesson.game, lesson.target, club.written = game, likely, club.written + 1
        club.before_draw[drawn] = likely
        if not can_draw(laws, tree.board):
            break
        copy(board, tree.board)
        if _random(club) < club.forking * max(4 * likely * (1 - likely), FEWEST_FORKS):
            _fork(laws, game, network, judge, club, deal, goal, drawn, likely)
        if not shows_unseen(laws, board):
            draw(laws, board, deal)
            drawn += 1
    take_turn(laws, network, tree, club.finisher, board, deal)

    target = 1.0 if is_won(laws, board) else 0.0
    for index in range(club.written - 1, first_lesson - 1, -1):
        lesson = club.lessons[index % MEMORY]
        estimate, lesson.target = lesson.target, target
        target = TRACE_DECAY * target + (1 - TRACE_DECAY) * estimate
    for index in range(first_fork, club.forked):
        fork = club.forks[index % MEMORY]
        for step in range(1, FORK_DRAWS + 1):
            fork.gap += _weight(step) * club.before_draw[min(fork.drawn + step, drawn)]
    return is_won(laws, board)


@kernel
def _fork(
    laws: Laws,
    game: int,
    network: Network,
    judge: Network,
    club: Club,
    deal: Board,
    goal: int,
    drawn: int,
    likely: float,
) -> None:
    """Plays a rival out. The game itself will show how the chosen stop does."""
    tree, rival = club.tree, club.rival
    picked, best = NO_NODE, -np.inf
    for index in range(ROOT, tree.node_count):
        if abs(tree.nodes[index].score - tree.nodes[goal].score) > ALIKE:
            ticket = tree.nodes[index].score - RIVAL_SPREAD * math.log(-math.log(_random(club)))
            if ticket > best:
                picked, best = index, ticket
    if picked == NO_NODE:
        return
    visit(laws, tree, picked)
    fork, club.forked = club.forks[club.forked % MEMORY], club.forked + 1
    copy(fork.chosen, club.board)
    copy(fork.rival, tree.board)
    copy(rival, tree.board)
    fork.game, fork.drawn, fork.slope, fork.gap = game, drawn, likely * (1 - likely), 0
    if shows_unseen(laws, rival):
        take_turn(laws, network, tree, club.coach, rival, deal)
    for step in range(1, FORK_DRAWS + 1):
        if can_draw(laws, rival):
            draw(laws, rival, deal)
            take_turn(laws, network, tree, club.coach, rival, deal)
        fork.gap -= _weight(step) * prospects(laws, judge, rival, club.workings)


@kernel
def _weight(step: int) -> float:
    """Later opinions know more, and count for more."""
    return 2 * step / (FORK_DRAWS * (FORK_DRAWS + 1))


@kernel
def _random(club: Club) -> float:
    club.seed += 1
    return (scrambled(club.seed) + 0.5) / (1 << 32)


@kernel
def _hide(laws: Laws, board: Board) -> None:
    for index in range(board.stock_size):
        board.stock[index] = UNSEEN
    for column in range(laws.columns):
        for index in range(board.face_down[column]):
            board.columns[column, index] = UNSEEN


@entry
def study_outcomes(games: list[Laws], judge: Network, club: Club, picks: Ints, forks: Ints) -> None:
    """Adds up the judge's gradient: it should foresee each result, and each fork's gap."""
    for pick in range(len(picks)):
        lesson = club.lessons[picks[pick]]
        likely = prospects(games[lesson.game], judge, lesson.board, club.workings)
        propagate(judge, club.workings, club.gradient, likely - lesson.target)
    for pick in range(len(forks)):
        fork = club.forks[forks[pick]]
        gap = prospects(games[fork.game], judge, fork.chosen, club.workings)
        gap -= prospects(games[fork.game], judge, fork.rival, club.rival_workings)
        _pull_apart(judge, club, GAP_WEIGHT * (gap - fork.gap))


@entry
def study_choices(games: list[Laws], network: Network, club: Club, forks: Ints) -> None:
    """Adds up the planner's gradient. Close calls count most, as only they can change its play."""
    for pick in range(len(forks)):
        fork = club.forks[forks[pick]]
        lead = score(games[fork.game], network, fork.chosen, club.workings)
        lead -= score(games[fork.game], network, fork.rival, club.rival_workings)
        foreseen = fork.slope * lead
        club.products = FORGETTING * club.products + foreseen * fork.gap
        club.squares = FORGETTING * club.squares + foreseen * foreseen
        error = foreseen * club.products / (club.squares + 1e-9) - fork.gap
        preference = 1 / (1 + math.exp(-lead / RIVAL_SPREAD))
        _pull_apart(network, club, CHOICE_WEIGHT * error * 4 * preference * (1 - preference))


@kernel
def _pull_apart(network: Network, club: Club, error: float) -> None:
    propagate(network, club.workings, club.gradient, error)
    propagate(network, club.rival_workings, club.gradient, -error)

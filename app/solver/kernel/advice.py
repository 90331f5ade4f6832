"""From the quick coach's plans to its hints.

A hint has no memory, so each is the first move of a fresh plan, and plans can disagree. Two
rehearsals rule out loops:

- A card moves only if following the plans from there reaches something strictly better. Any loop
  would have a best position, and that one would fail the test.
- The waste is turned over only if following the plans then uses one of its cards, or turns one up.
"""

from app.solver.kernel.board import Board, Laws, can_redeal, fits, shows_unseen
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, NO_MOVE, REDEAL, play, safe_move
from app.solver.kernel.network import Network, score
from app.solver.kernel.planner import MAX_ADVICE, Coach, best_within_reach, first_move, worth_of
from app.solver.kernel.structs import copy
from app.solver.kernel.tree import ROOT, Tree


@entry
def advise(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> int:
    """Fills `coach.advice` with the next hints, as many as are known, and returns how many."""
    redeal = can_redeal(laws, board)
    coach.ending = not (
        board.stock_size or (redeal and _next_pass_helps(laws, network, tree, coach, board))
    )
    coach.effort = 0
    count = _rehearse(laws, network, tree, coach, board)
    if count == 0 and not coach.ending:
        coach.advice[0] = DRAW if board.stock_size else REDEAL
        return 1
    return min(count, 1) if redeal else count  # any move may change what a redeal is worth


@entry
def obstacles(laws: Laws, board: Board) -> int:
    """Counts the cards that could not be put back where they lie. No move adds to them."""
    count: int = board.stock_size + board.waste_size
    for column in range(laws.columns):
        cards = board.columns[column]
        for index in range(1, board.heights[column]):
            on_host = fits(laws, cards[index], cards[index - 1])
            count += index <= board.face_down[column] or not on_host
    return count


@kernel
def _next_pass_helps(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> bool:
    trial = coach.next_pass
    copy(trial, board)
    coach.effort, coach.ending, redealt = 0, False, False
    while trial.stock_size + trial.waste_size == board.waste_size and not shows_unseen(laws, trial):
        count = _rehearse(laws, network, tree, coach, trial)
        if coach.effort >= coach.rehearsal_effort or (redealt and count + trial.stock_size == 0):
            return False
        move = coach.advice[0] if count else DRAW if trial.stock_size else REDEAL
        redealt |= move == REDEAL
        play(laws, trial, move)
    return True


@kernel
def _rehearse(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> int:
    """Follows first moves of plans until they gain something. Returns how many, or 0 if never."""
    trial = coach.trial
    copy(trial, board)
    coach.plan_size = 0
    to_beat = worth_of(laws, coach, trial, score(laws, network, trial, tree.workings))
    for count in range(1, MAX_ADVICE):
        move = safe_move(laws, trial)
        forced = move != NO_MOVE
        if not forced:
            if coach.effort >= coach.rehearsal_effort:
                break
            goal = best_within_reach(laws, network, tree, coach, trial)
            if goal == ROOT:
                break
            move = first_move(tree, coach, goal, count == 1)
        coach.advice[count - 1] = move
        play(laws, trial, move)
        if (forced and count == 1) or shows_unseen(laws, trial):
            return count
        if safe_move(laws, trial) == NO_MOVE:
            value = score(laws, network, trial, tree.workings)
            if worth_of(laws, coach, trial, value) > to_beat:
                return count
    return 0

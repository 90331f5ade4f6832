"""What becomes of a place to stop: a narrow search plays on through a future, and the judge says
how likely a win is from where that leaves it."""

import numpy as np

from app.solver.kernel.board import BOARD_WORDS, Board, Laws, can_draw, is_won, shows_unseen
from app.solver.kernel.fingerprint import of_words
from app.solver.kernel.futures import Unseen, count_unseen, draw, imagine, take_turn
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.network import Network, prospects
from app.solver.kernel.planner import Coach
from app.solver.kernel.structs import WORD, Floats, Ints, Struct, copy, field, words_of
from app.solver.kernel.tree import Tree

MAX_DRAWS = 256
MEMOS = 1 << 18
_LAWS_WORDS = Laws.layout.itemsize // WORD


class Memo(Struct):
    key: int = field(np.int64)
    result: float = field(np.float32)
    effort: int = field(np.int32)


class Scout(Struct):
    """Its memos hold the futures that it has played, since each hint of a turn asks about much the
    same ones. Their effort is charged again, so what is remembered never changes a hint."""

    draws: int = field(np.int64)  # how far it plays
    finishes: bool = field(np.bool_)  # whether it plays an ending out, or asks the judge
    coach: Coach = field(Coach)
    opener: Coach = field(
        Coach
    )  # after the first draw, when a chance passed over may still be there
    finisher: Coach = field(Coach)  # for endings

    unseen: Unseen = field(Unseen)
    board: Board = field(Board)
    keys: Ints = field(np.int64, MAX_DRAWS)
    efforts: Ints = field(np.int64, MAX_DRAWS)
    memos: list[Memo] = field(Memo, MEMOS)
    tree: Tree = field(Tree)


@entry
def play_outs(
    laws: Laws,
    network: Network,
    judge: Network,
    scout: Scout,
    stop: Board,
    first: int,
    results: Floats,
) -> int:
    """Fills in the outlook in each future, from the one numbered `first`. Returns the effort.

    It is one function because each that calls the search takes seconds to compile.
    """
    board, future, coach, tree = scout.board, scout.unseen.future, scout.coach, scout.tree
    count_unseen(laws, stop, scout.unseen)
    coach.effort = 0
    for index in range(len(results)):
        imagine(laws, stop, scout.unseen, first + index, scout.draws)
        copy(board, stop)
        seed = of_words(words_of(laws), _LAWS_WORDS, scout.unseen.seed + first + index)
        steps, result = 0, np.float32(-1)
        while steps < scout.draws and can_draw(laws, board):
            key = of_words(words_of(board), BOARD_WORDS, seed ^ steps)
            memo = scout.memos[key & (MEMOS - 1)]
            if memo.key == key:
                result, coach.effort = np.float32(memo.result), coach.effort + memo.effort
                break
            scout.keys[steps], scout.efforts[steps], steps = key, coach.effort, steps + 1
            if shows_unseen(laws, board):
                take_turn(laws, network, tree, coach, board, future)
            if can_draw(laws, board):
                draw(laws, board, future)
            if can_draw(laws, board) or not scout.finishes:
                searcher = scout.opener if steps == 1 else coach
                searcher.effort = coach.effort
                take_turn(laws, network, tree, searcher, board, future)
                coach.effort = searcher.effort
        if result < 0 and scout.finishes and not can_draw(laws, board):
            scout.finisher.effort, scout.finisher.ending = 0, True
            take_turn(laws, network, tree, scout.finisher, board, future)
            result, coach.effort = (
                np.float32(is_won(laws, board)),
                coach.effort + scout.finisher.effort,
            )
        elif result < 0:
            result = np.float32(prospects(laws, judge, board, tree.workings))
        _remember(scout, steps, result)
        results[index] = result
    return coach.effort


@kernel
def _remember(scout: Scout, steps: int, result: np.float32) -> None:
    for step in range(steps):
        memo = scout.memos[scout.keys[step] & (MEMOS - 1)]
        memo.key, memo.result = scout.keys[step], float(result)
        memo.effort = scout.coach.effort - scout.efforts[step]

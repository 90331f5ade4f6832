"""A review, a step at a time: the graph, then each turn, then the ending, then the play-outs.

Steps and the whole are measured in effort, never in time, so one record always gets one review.
"""

from collections.abc import Sequence
from dataclasses import replace

from app.engine.moves import Move, Stock
from app.engine.position import Position
from app.engine.view import View
from app.solver.chances import SEEN_WIN, is_all_in_view
from app.solver.curves import is_rough, log_odds
from app.solver.desk import desk
from app.solver.review import confirming, finish, graph
from app.solver.review.judging import judge, pinned
from app.solver.review.report import Cause, Choice, Mistake, Point, Review, Suspect
from app.solver.review.stops import dearness
from app.solver.review.turns import Turn, turns_of

STEP_EFFORT, JUDGING_EFFORT, WHOLE_EFFORT = 300_000, 6_000_000, 8_500_000
MOST_MISTAKES = 3
_PACED_EFFORT, _HEAD_START = 4_500_000, 20  # the second is in turns
_SOON_AFTER = 12  # moves
_QUIBBLE = 0.1  # of the costliest mistake
_JUDGED_SHARE = 0.5  # of the progress


def step(start: Position, line: tuple[Move, ...], review: Review) -> Review:
    turns = turns_of(start, line)
    if not review.chances:
        return Review(graph.opening_points(turns), is_rough(start.rules), progress=0.05)
    limit = review.effort + STEP_EFFORT
    while review.effort < limit and not review.complete:
        before = desk.effort
        review = _worked_on(turns, review)
        review = replace(
            review, effort=review.effort + (desk.effort - before) * dearness(start.rules)
        )
    return replace(review, progress=max(review.progress, _progress(turns, review)))


def whole(start: Position, line: Sequence[Move]) -> Review:
    review = Review()
    while not review.complete:
        review = step(start, tuple(line), review)
    return review


def _worked_on(turns: Sequence[Turn], review: Review) -> Review:
    if review.turns_read < len(turns):
        # From the end, where most is decided, in case the work runs out.
        due = _PACED_EFFORT * (review.turns_read + _HEAD_START) / (len(turns) + _HEAD_START)
        review = _read(turns[-1 - review.turns_read], review, in_haste=review.effort > due)
        return replace(review, turns_read=review.turns_read + 1)
    if review.ending:
        return _ending_searched(turns[-1], review, *review.ending)
    if not review.judged:
        return replace(review, judged=True, suspects=confirming.shortlist(review.suspects))
    still_open = [suspect for suspect in review.suspects if confirming.is_open(suspect)]
    if not still_open or review.effort >= WHOLE_EFFORT:
        return _concluded(turns, review)
    worst = max(still_open, key=confirming.at_worst)
    tried = worst
    if not worst.pairs:
        tried = replace(worst, mistake=pinned(_turn_of(turns, worst), worst.mistake))
    tried = confirming.played_out(_view_of(turns, tried), tried)
    return replace(review, suspects=tuple(tried if s is worst else s for s in review.suspects))


def _read(turn: Turn, review: Review, *, in_haste: bool) -> Review:
    if review.effort >= JUDGING_EFFORT and not is_all_in_view(turn.view):
        return review
    began = graph.second_look(turn, review.chances, in_haste=in_haste)
    chance, review = began.chance, replace(review, chances=graph.with_points(review.chances, began))
    if is_all_in_view(turn.view):
        if not turn.moves or max(chance, review.chances[-1].chance) < SEEN_WIN:
            return review
        if review.chances[-1].chance < SEEN_WIN:
            return replace(review, ending=(turn.move, turn.end))
        return replace(review, choices=(*review.choices, Choice(turn.move, turn.end, 0)))
    judgement = judge(turn, chance, in_haste=in_haste)
    if judgement is None:
        return review
    review = replace(review, choices=(judgement.choice, *review.choices))
    if mistake := judgement.mistake:
        chances = review.chances
        if not turn.ends_in_ending:
            chances = graph.with_points(chances, graph.fall(turn, mistake)[-1])
        suspects = confirming.shortlist((*review.suspects, Suspect(turn.move, mistake)))
        return replace(review, chances=chances, suspects=suspects)
    return review


def _ending_searched(turn: Turn, review: Review, winning: int, losing: int) -> Review:
    if losing - winning > 1:
        return replace(review, ending=finish.narrowed(turn, winning, losing))
    mistake = finish.let_go(turn, winning)
    if mistake is None:
        return replace(review, ending=None)
    loss = log_odds(mistake.better_chance) - log_odds(mistake.chance)
    fall = [Point(winning, mistake.better_chance, Cause.PLAYER)] * (winning > turn.move)
    return replace(
        review,
        ending=None,
        chances=graph.with_points(
            review.chances, *fall, Point(losing, mistake.chance, Cause.PLAYER)
        ),
        choices=(*review.choices, Choice(turn.move, turn.end, round(loss, 3))),
        mistakes=(mistake,),
    )


def _concluded(turns: Sequence[Turn], review: Review) -> Review:
    mistakes, chances = list(review.mistakes), review.chances
    for suspect in filter(lambda suspect: suspect.pairs, review.suspects):
        turn = _turn_of(turns, suspect)
        if mistake := confirming.confirmed(_view_of(turns, suspect), suspect):
            mistakes.append(mistake)
        if not turn.ends_in_ending:
            chances = graph.with_points(chances, *graph.fall(turn, confirming.measured(suspect)))
    return replace(
        review,
        chances=chances,
        mistakes=_worth_telling(mistakes),
        way_to_win=finish.left_unplayed(turns[-1]) if chances[-1].chance == SEEN_WIN else (),
        suspects=(),
        complete=True,
    )


def _worth_telling(mistakes: Sequence[Mistake]) -> tuple[Mistake, ...]:
    """The costliest, in the order played. A chance that is missed again is told only once."""
    told: list[Mistake] = []
    for mistake in sorted(mistakes, key=confirming.drop, reverse=True):
        is_quibble = told and confirming.drop(mistake) < _QUIBBLE * confirming.drop(told[0])
        if not (is_quibble or any(_is_same_chance(mistake, other) for other in told)):
            told.append(mistake)
    return tuple(sorted(told[:MOST_MISTAKES], key=lambda mistake: mistake.move))


def _is_same_chance(one: Mistake, other: Mistake) -> bool:
    ones, others = ({*mistake.better} - {Stock.DRAW} for mistake in (one, other))
    is_near = abs(one.move - other.move) <= _SOON_AFTER
    return is_near and 2 * len(ones & others) > min(len(ones), len(others))


def _turn_of(turns: Sequence[Turn], suspect: Suspect) -> Turn:
    return next(turn for turn in turns if turn.move == suspect.turn)


def _view_of(turns: Sequence[Turn], suspect: Suspect) -> View:
    return _turn_of(turns, suspect).views[suspect.mistake.move - suspect.turn]


def _progress(turns: Sequence[Turn], review: Review) -> float:
    if review.complete:
        return 1
    if not review.judged:
        return round(_JUDGED_SHARE * review.turns_read / len(turns), 2)
    settled = sum(not confirming.is_open(s) for s in review.suspects) / (len(review.suspects) + 1)
    share = max(settled, min(review.effort / WHOLE_EFFORT, 0.95))
    return round(_JUDGED_SHARE + (1 - _JUDGED_SHARE) * share, 2)

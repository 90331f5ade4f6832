"""Trains the coach's two networks together, on the games and forks of `practice`."""

from typing import Any

import numpy as np

from app.solver.desk import Breadth
from app.solver.kernel.board import Laws
from app.solver.kernel.network import Network
from training.games import Dealer
from training.gradients import Learner
from training.practice import MEMORY, Club, practise, study_choices, study_outcomes
from training.timetable import Timetable

BREADTH, FINISHING = Breadth(400, 200, 1500), Breadth(4000, 4000, 4000)
JUDGE_RATE, PLANNER_RATE, THUMB_RATE = 0.00025, 0.0004, 10  # the last multiplies the others
LESSONS, FORKS = 2048, 1024  # in a batch
REPEATS = 2  # how often each is studied, on average
HEAD_START = 20_000  # lessons that are gathered first
FRESH = 60_000  # the planner studies only its latest forks


def coach(network: Network, judge: Network, dealer: Dealer, seconds: float, forking: float) -> None:
    club, random = Club.new(), dealer.random
    BREADTH.of(club.coach)
    FINISHING.of(club.finisher).ending = True
    club.forking, club.seed = forking, int(random.integers(1 << 62))
    planner, judging = Learner(network, THUMB_RATE), Learner(judge, THUMB_RATE)
    all_laws: Any = np.array(dealer.laws, Laws.layout)
    timetable, lessons_due, forks_due = Timetable(dealer, seconds), HEAD_START, HEAD_START // 4
    while timetable.progress < 1:
        game, board = dealer.deal()
        timetable.note(game, practise(dealer.laws[game], game, network, judge, club, board))
        easing = min(1, 2.02 - 2 * timetable.progress)
        while lessons_due < club.written:
            lessons_due += LESSONS // REPEATS
            picks = random.integers(min(club.written, MEMORY), size=LESSONS)
            in_step = LESSONS * club.forked // club.written
            forks = random.integers(min(club.forked, MEMORY), size=in_step)
            study_outcomes(all_laws, judge, club, picks, forks)
            judging.step(club.gradient, JUDGE_RATE * easing)
        while forks_due < club.forked:
            forks_due += FORKS // REPEATS
            ages = random.integers(min(club.forked, FRESH), size=FORKS)
            study_choices(all_laws, network, club, (club.forked - 1 - ages) % MEMORY)
            planner.step(club.gradient, PLANNER_RATE * easing)

"""Temporal-difference learning: the solver's network learns to predict how its own games end."""

from typing import Any

import numpy as np

from app.solver.desk import Breadth
from app.solver.kernel.board import Laws
from app.solver.kernel.network import Network
from app.solver.kernel.planner import Coach
from app.solver.kernel.tree import Tree
from training.games import Dealer
from training.gradients import Learner
from training.kernels import MEMORY, School, practise, study
from training.timetable import Timetable

BREADTH = Breadth(600, 300, 6000)
RATE, BATCH = 0.0003, 1024


def learn(network: Network, dealer: Dealer, seconds: float) -> None:
    tree, coach, school = Tree.new(), BREADTH.of(Coach.new()), School.new()
    learner, timetable = Learner(network, thumb_rate=0), Timetable(dealer, seconds)
    all_laws: Any = np.array(dealer.laws, Laws.layout)
    studied = 0
    while timetable.progress < 1:
        game, board = dealer.deal()
        reward = practise(dealer.laws[game], game, network, tree, coach, school, board)
        timetable.note(game, reward == 1)
        while studied + BATCH < school.written:
            studied += BATCH
            picks = dealer.random.integers(min(school.written, MEMORY), size=BATCH)
            study(all_laws, network, school, picks)
            learner.step(school.gradient, RATE * (1.02 - timetable.progress))

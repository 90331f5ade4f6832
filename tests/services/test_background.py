"""The order in which work in the background is done, and how it ends."""

import threading

import pytest

from app.services.background import Background, Task


class Stages(Task):
    """Notes its name at each of three stages."""

    stage = 0

    def __init__(self, name, notes, may_begin):
        super().__init__(owner=name[0])
        self.name, self.notes, self.may_begin = name, notes, may_begin

    def step(self):
        self.may_begin.wait()
        self.notes.append(self.name)
        self.stage += 1
        self.finished = self.stage == 3
        return True


def test_every_first_step_comes_first_and_one_owner_cannot_crowd_another_out():
    background, notes, may_begin = Background(threads=1), [], threading.Event()
    tasks = [
        background.join_or_add(name, lambda name=name: Stages(name, notes, may_begin))
        for name in ("a1", "a2", "b1", "a1")
    ]
    may_begin.set()
    for task in tasks:
        background.watch(task, lambda: False, 60)
    assert " ".join(notes) == "a1 b1 a2 a1 b1 a1 a2 b1 a2"


def test_a_fault_reaches_whoever_is_waiting():
    background = Background(threads=1)
    task = background.join_or_add("a", lambda: Stages("a", [], may_begin=None))
    with pytest.raises(RuntimeError) as raised:
        background.watch(task, lambda: False, 60)
    assert isinstance(raised.value.__cause__, AttributeError)

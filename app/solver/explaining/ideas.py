"""Sums up a long combination: what it opens first, and what it comes to."""

from app.engine.moves import Column
from app.solver.explaining import differences as d
from app.solver.explaining.tryout import Step, Stop

_SEVERAL = 3  # cards


def idea_of(played: Stop, better: Stop) -> d.Idea | None:
    """None unless it opens something that the played line does not."""
    emptied_anyway = [step.move.source for step in played.steps if step.makes_space]
    dug: d.DigsFirst | None = None
    for step in better.steps:
        source = step.move.source
        if not isinstance(source, Column):
            continue
        if step.makes_space and better.start.height(source.index) and source not in emptied_anyway:
            if dug and dug.column != source:
                return d.DigsThenEmpties(dug.card, dug.column, source)
            return d.EmptiesFirst(source)
        if dug is None and _is_dug_out(step, source, played):
            dug = d.DigsFirst(step.card, source)
    return dug


def outcome_of(played: Stop, better: Stop) -> d.Outcome | None:
    """None unless it comes to something that the played line does not."""
    result = _result(played, better)
    return d.Outcome(result, better.view.home - played.view.home) if result else None


def _result(played: Stop, better: Stop) -> d.Result | None:
    if better.view.won:
        return d.Result.WIN
    if better.view.home - played.view.home >= _SEVERAL:
        clears = played.view.waste and not better.view.waste
        return d.Result.NO_WASTE if clears else d.Result.HOME
    return d.Result.SPACE if len(better.spaces) > len(played.spaces) else None


def _is_dug_out(step: Step, column: Column, played: Stop) -> bool:
    """Whether it sends home a card from beneath the column's run, which the played line leaves."""
    start = played.start
    beneath = start.columns[column.index][: -start.run_length(column.index)]
    was_buried = any(step.card is card for card in beneath)
    return step.goes_home and was_buried and not played.is_home(step.card)

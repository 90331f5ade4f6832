"""Solving deals from the command line."""

import json
import math
import multiprocessing
import re
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from app import wilson
from app.cli.common import GameName, HouseRules, counted, fail, failing_on_bad_input, read_file
from app.engine.deals import numbered_deal, parse_deal_number
from app.engine.position import Position, opening
from app.engine.reader import read_record
from app.engine.rules import with_house_rules
from app.engine.variants import Variant, parse_variant
from app.engine.writer import moves_text
from app.solver import jobs as solver
from app.solver.results import Solution, Verdict

_MOST_DEALS = 10_000_000


class _Task(NamedTuple):
    deal: int | None
    position: Position


def solve(
    game: GameName,
    deals: Annotated[
        str | None, typer.Argument(metavar="[DEALS]", help="A deal or a range: 617, or 1-100.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option(help="A layout, a position or a record, in place of DEALS.")
    ] = None,
    rules: HouseRules = "",
    seconds: Annotated[float, typer.Option(help="CPU time for each deal.")] = 1,
    fair: Annotated[
        bool, typer.Option("--fair", help="Let the coach play, seeing only what a player sees.")
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many cores to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line per deal.")] = False,
) -> None:
    """Find out whether deals can be won, and how."""
    if not 0 < seconds < math.inf:
        fail("--seconds must be a number above 0.")
    with failing_on_bad_input():
        variant = parse_variant(game)
    if file is not None and deals is None:
        total, tasks = 1, _from_file(file, variant, rules)
    elif deals is not None and file is None:
        total, tasks = _from_numbers(deals, variant, rules)
    else:
        fail("Give either DEALS, such as 617 or 1-100, or --file.")

    tally: Counter[Verdict] = Counter()
    spent = 0.0
    answers = _answers(partial(_solve_one, seconds, fair), tasks, min(jobs, total))
    for answer in _with_progress(answers, total):
        deal, solution, _ = answer
        tally[solution.verdict] += 1
        spent += solution.seconds
        print(_json(answer) if as_json else _text(deal, solution, total == 1), flush=True)
    if total > 1:
        typer.echo(_summary(tally, spent, fair), err=as_json)


def _from_file(file: Path, variant: Variant, rules: str) -> Iterable[_Task]:
    with failing_on_bad_input(file):
        game = read_record(read_file(file), variant, rules).game
    return [_Task(game.deal.number, game.position)]


def _from_numbers(deals: str, variant: Variant, house_rules: str) -> tuple[int, Iterable[_Task]]:
    with failing_on_bad_input():
        rules = with_house_rules(variant.rules, house_rules)
        ends = [parse_deal_number(end) for end in re.split("(?<=.)[-–]", deals, maxsplit=1)]
    total = ends[-1] - ends[0] + 1
    if not 1 <= total <= _MOST_DEALS:
        fail(f"A range runs upwards, like 1-100, and holds {_MOST_DEALS:,} deals at most.")
    numbers = range(ends[0], ends[-1] + 1)
    return total, (_Task(n, opening(numbered_deal(variant, n, rules))) for n in numbers)


class _Answer(NamedTuple):
    deal: int | None
    solution: Solution
    chance: float | None = None  # the coach's, before it plays


def _solve_one(seconds: float, fair: bool, task: _Task) -> _Answer:
    if not fair:
        return _Answer(task.deal, solver.solve(task.position, seconds))
    played = solver.coach_game(task.position)
    verdict = Verdict.WINNABLE if played.won else Verdict.UNKNOWN
    solution = Solution(verdict, played.moves, played.seconds)
    return _Answer(task.deal, solution, solver.chance(task.position.view))


def _answers(
    work: Callable[[_Task], _Answer], tasks: Iterable[_Task], jobs: int
) -> Iterator[_Answer]:
    """In the order of the tasks."""
    solver.warm_up()  # first, so that it is compiled once and counts against no deal
    if jobs == 1:
        yield from map(work, tasks)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, _begin_work) as pool:
        yield from pool.imap(work, tasks)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    solver.warm_up()


def _with_progress(answers: Iterator[_Answer], total: int) -> Iterator[_Answer]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        bar = progress.add_task("Warming up (slow only the first time)", total=total)
        for answer in answers:
            progress.update(bar, advance=1, description="Solving")
            yield answer


def _json(answer: _Answer) -> str:
    deal, solution, chance = answer
    return json.dumps(
        {
            "deal": None if deal is None else str(deal),
            "verdict": solution.verdict,
            "moves": list(map(str, solution.moves)),
            "seconds": round(solution.seconds, 4),
            **({} if chance is None else {"chance": chance}),
        }
    )


def _text(deal: int | None, solution: Solution, with_moves: bool) -> str:
    name = "Layout" if deal is None else f"Deal {deal}"
    length = f", {counted(len(solution.moves), 'move')}" if solution.moves else ""
    line = f"{name}: {solution.verdict}{length} ({solution.seconds:.2f} s)"
    if with_moves and solution.moves:
        line += "\n" + moves_text(solution.moves)
    return line


def _summary(tally: Counter[Verdict], seconds: float, fair: bool) -> str:
    total, wins = tally.total(), tally[Verdict.WINNABLE]
    low, high = wilson.interval(wins, total)
    share = f"{wins} of {total} ({wins / total:.1%}; 95% interval {low:.1%} to {high:.1%})"
    if fair:
        return f"The coach won {share}, in {seconds:.1f} s."
    rest = f"{tally[Verdict.UNWINNABLE]} unwinnable, {tally[Verdict.UNKNOWN]} unknown"
    return f"Winnable: {share}. {rest}, in {seconds:.1f} s."

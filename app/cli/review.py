"""Reviewing a record from the command line."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import counted, failing_on_bad_input, read_file, tell_if_guessed
from app.domain.unseen import as_seen
from app.engine.game import Game
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.engine.reader import read_record
from app.engine.writer import title_text
from app.solver import jobs
from app.solver.review.report import Review

if TYPE_CHECKING:
    from app.services.reviews.story import Story

_WIDTH = 88


def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print what the API answers.")] = False,
) -> None:
    """Review a record, finished or not, knowing only the cards that its player saw."""
    with failing_on_bad_input(file):
        record = read_record(read_file(file))
    tell_if_guessed(record)

    from app.services.reviews.story import story_of

    game, line = record.game, record.game.line
    start = as_seen(opening(game.deal), line)
    story = story_of(_worked_out(start, line), start, line, helped=(), won=game.view.won)
    if as_json:
        from app.web.api.schemas import ReviewOut

        print(ReviewOut.of(story).model_dump_json())
    else:
        typer.echo("\n".join(_report(game, story)))


def _worked_out(start: Position, line: Sequence[Move]) -> Review:
    from rich.console import Console
    from rich.progress import Progress

    console, so_far = Console(stderr=True), Review()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Warming up (slow only the first time)", total=1)
        jobs.warm_up()
        while not so_far.complete:
            progress.update(bar, completed=so_far.progress, description="Reviewing")
            so_far = jobs.review_step(start, line, so_far)
    return so_far


def _report(game: Game, story: "Story") -> Iterator[str]:
    from app.words import reviews as words

    home = f"{game.view.home} of {game.deal.rules.pack_size} cards home"
    yield f"{title_text(game.deal).rstrip()}: {counted(game.moves, 'move')}, {home}"
    yield ""
    yield str(story.conclusion)
    if story.accuracy_to_show is not None:
        yield f"Accuracy: {story.accuracy:g} of 100."
    yield textwrap.fill(" ".join(words.how_it_went(story)), _WIDTH)
    if story.review.rough:
        yield "These chances are rough: they were measured under other rules."
    for number, moment in enumerate(story.moments, 1):
        mistake = moment.mistake
        yield ""
        yield f"{number}. {words.when(mistake.move)}"
        yield _item(f"Played ({words.chance(mistake.chance)}):", words.steps(moment.played))
        yield _item(f"Better ({words.chance(mistake.better_chance)}):", words.steps(moment.better))
        yield _item("Why:", [str(moment.why)])


def _item(label: str, sentences: list[str]) -> str:
    text = " ".join([label, *sentences])
    return textwrap.fill(text, _WIDTH, initial_indent="   ", subsequent_indent="     ")

"""Printing deals and checking records."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import (
    GameName,
    HouseRules,
    counted,
    failing_on_bad_input,
    read_file,
    tell_if_guessed,
)
from app.engine.deals import numbered_deal, parse_deal_number
from app.engine.game import Game, Status
from app.engine.progress import is_stuck
from app.engine.reader import read_record
from app.engine.rules import with_house_rules
from app.engine.variants import parse_variant
from app.engine.writer import layout_text, position_text, title_text


def deal(
    game: GameName,
    number: Annotated[str, typer.Argument(metavar="NUMBER", help="The deal number.")],
    rules: HouseRules = "",
) -> None:
    """Print the layout of a numbered deal."""
    with failing_on_bad_input():
        variant = parse_variant(game)
        chosen = with_house_rules(variant.rules, rules)
        dealt = numbered_deal(variant, parse_deal_number(number), chosen)
    typer.echo(layout_text(dealt), nl=False)


def replay(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A record or a position, or - for standard input."),
    ],
) -> None:
    """Check a record, and print its final position and result. Exit 1 if it is illegal."""
    with failing_on_bad_input(file):
        record = read_record(read_file(file))
    game = record.game
    tell_if_guessed(record)
    typer.echo(title_text(game.deal) + position_text(game.position), nl=False)
    typer.echo(f"Result: {_result(game)}")


def _result(game: Game) -> str:
    moves = counted(game.moves, "move")
    if game.status is Status.WON:
        return f"won in {moves}"
    state = "resigned" if game.resigned else "stuck" if is_stuck(game.position) else "playing"
    return f"{state} after {moves}, with {game.view.home} of {game.deal.rules.pack_size} cards home"

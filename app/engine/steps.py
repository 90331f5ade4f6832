"""The undo history as text, so that it is stored as it is and only its last step is ever read.

A step is what one undo takes back: single moves joined by `+`. Each is followed by what its
notation leaves out: `/9H` if it sent that card home, and `!` if it turned a card up.
"""

from app.engine.cards import parse_card
from app.engine.moves import HOME, Column, Move, Transfer, parse_move
from app.engine.position import Position, take_back


def noted(before: Position, move: Move, after: Position) -> str:
    """A single move, with the notes that `unwind` needs."""
    text = str(move)
    if isinstance(move, Transfer):
        if move.target is HOME:
            text += f"/{before.view.card_moved_by(move)}"
        if isinstance(move.source, Column) and before.view.face_down != after.view.face_down:
            text += "!"
    return text


def moves_of(steps: str) -> list[Move]:
    return [_move(text) for text in steps.replace("+", " ").split()]


def unwind(position: Position, step: str) -> Position:
    """The position before a step."""
    for text in reversed(step.split("+")):
        card = text.rstrip("!").partition("/")[2]
        sent_home = parse_card(card) if card else None
        position = take_back(position, _move(text), sent_home, turned_up=text.endswith("!"))
    return position


def push(steps: str, step: str) -> str:
    return f"{steps} {step}" if steps else step


def pop(steps: str) -> tuple[str, str]:
    """The earlier steps, and the last one."""
    earlier, _, last = steps.rpartition(" ")
    return earlier, last


def _move(text: str) -> Move:
    return parse_move(text.rstrip("!").partition("/")[0])

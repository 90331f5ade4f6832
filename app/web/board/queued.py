"""The taps that waited behind a move, and what they mean once their turn comes.

Beside the fields of one move, the table's script sends `batch`, an id, and `then`, a word a tap:

    stock   follow   move:undo   tap:3:17   pick:waste:40   home:3:17   drop:3:17,52:8

A touch names its pile, the ids of the card and of those on it, and where they were dropped. Only
what plainly makes a move is read here. The script reads the rest itself, on the board that comes
back, and says what is wrong: see static/js/table/gestures.js, with which this must agree.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.engine.legal import stock_move
from app.engine.moves import HOME, Column, Transfer, parse_move
from app.engine.view import View
from app.services.batches import Sight, Step, require_size
from app.services.errors import InvalidError
from app.services.play import MoveRequest
from app.web.board import forms
from app.web.board.forms import Fields
from app.web.board.taps import Options, options
from app.web.refusals import NotValid

ID_FIELD = "batch"

_ID = re.compile(r"[\w-]{22,64}", re.ASCII)
_PILE = r"waste|f?[1-9][0-9]?"
_WORD = re.compile(
    r"stock|follow|move:[\w-]{1,20}|"
    rf"(?P<kind>tap|pick|home|drop):(?P<pile>{_PILE})?"
    rf":(?P<cards>[0-9]{{1,3}}(?:,[0-9]{{1,3}}){{0,207}})?(?::(?P<target>{_PILE}))?",
    re.ASCII,
)


class _Touch(NamedTuple):
    kind: str
    pile: str
    cards: tuple[int, ...]
    target: str


@dataclass(frozen=True, slots=True)
class Taps:
    identity: str
    first: MoveRequest
    later: list[str | _Touch]
    line: list[str]  # the winning line, if the first move is its first

    @property
    def size(self) -> int:
        return 1 + len(self.later)

    def step_after(self, items: int, sight: Sight) -> Step | None:
        tap, after = [*self.later[items - 1 : items + 1], "", ""][:2]
        if self.line:
            if tap != "follow" or items >= len(self.line):
                return None
            return Step(MoveRequest(self.line[items], sight.version, led=True))
        if isinstance(tap, _Touch):
            return None if sight.is_led else _touched(tap, after, sight)
        move = stock_move(sight.view) if tap == "stock" else tap.partition(":")[2]
        return Step(MoveRequest(move, sight.version, automatic=True)) if move else None


def is_batch(fields: Fields) -> bool:
    return ID_FIELD in fields or "then" in fields


def request_id(fields: Fields) -> str:
    """Empty if it has none."""
    if ID_FIELD in fields and not _ID.fullmatch(fields[ID_FIELD]):
        raise InvalidError(NotValid(ID_FIELD))
    return fields.get(ID_FIELD, "")


def taps(fields: Fields) -> Taps:
    then = fields.get("then", "")
    words = then.split()
    require_size(1 + len(words))
    first, batch_id = forms.move_request(fields), request_id(fields)
    identity = batch_id and f"{batch_id} {first.move} {then}"
    return Taps(identity, first, [*map(_read, words)], forms.line(fields) if first.led else [])


def _read(word: str) -> str | _Touch:
    match = _WORD.fullmatch(word)
    if not match:
        raise InvalidError(NotValid("then"))
    if not match["kind"]:
        return word
    cards = tuple(map(int, match["cards"].split(","))) if match["cards"] else ()
    return _Touch(match["kind"], match["pile"] or "", cards, match["target"] or "")


def _touched(touch: _Touch, after: str | _Touch, sight: Sight) -> Step | None:
    lifted = _lifted(sight.view, touch)
    offered = options(sight.view).get(lifted[0]) if lifted else None
    if offered is None:
        return None
    _, piles, is_obvious = offered
    if touch.kind == "drop":
        pile, items = touch.target if lifted == touch.cards else "", 1
    elif touch.kind == "home":
        pile, items = "f", 1
    elif touch.kind == "tap" and sight.one_tap and is_obvious:
        pile, items = piles[0], 1
    elif isinstance(after, _Touch) and after.kind != "drop":  # it is in hand, and is put down
        pile, items = "f" if after.kind == "home" else after.pile, 2
    else:
        return None
    move = _onto(offered, pile)
    return Step(MoveRequest(move, sight.version, automatic=True), items) if move else None


def _lifted(view: View, touch: _Touch) -> tuple[int, ...]:
    """The card and those on it, if it is still in the pile where the player saw it."""
    is_column = touch.pile.isdigit() and int(touch.pile) <= len(view.columns)
    if not touch.cards or not (is_column or touch.pile == "waste"):
        return ()
    ids = [card.id for card in (view.columns[int(touch.pile) - 1] if is_column else view.waste)]
    if touch.cards[0] not in ids:
        return ()
    return tuple(ids[ids.index(touch.cards[0]) :]) if is_column else touch.cards[:1]


def _onto(offered: Options, pile: str) -> str | None:
    """The card's move to that pile, if it has one. Any foundation stands for them all."""
    likeliest, piles, _ = offered
    move = parse_move(likeliest)
    assert isinstance(move, Transfer)
    if pile.startswith("f"):
        return likeliest if move.target is HOME else None
    return str(replace(move, target=Column(int(pile) - 1))) if pile in piles else None

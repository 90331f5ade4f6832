"""A game in progress: a deal, a position, and the history that undo and redo walk along."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from app.engine import steps
from app.engine.autoplay import finishing_moves, safe_move
from app.engine.deals import Deal
from app.engine.errors import Illegal, IllegalMoveError
from app.engine.legal import check
from app.engine.moves import Action, Command, Foundation, Move, Transfer, parse_action, parse_move
from app.engine.position import Position, apply, opening
from app.engine.searches.long_finish import long_finish
from app.engine.shortcuts import single_moves
from app.engine.view import View

HELP, COPIED = "help", "copied"  # entries of the log that are no action


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    RESIGNED = "resigned"


class GameOver(Illegal, code="game-over"):
    status: Status


class NothingToUndo(Illegal): ...


class NothingToRedo(Illegal): ...


class NothingSafe(Illegal): ...


class CardsStillUnseen(Illegal): ...


class NotReadyToFinish(Illegal): ...


class Best(NamedTuple):
    """The most cards ever home before help, and the moves it took to first get there."""

    home: int
    moves: int


@dataclass(frozen=True, slots=True)
class Game:
    deal: Deal
    position: Position
    best: Best
    moves: int = 0  # single moves in the line as it stands, undone ones aside
    done: str = ""  # in the form of `steps`
    undone: str = ""
    held: frozenset[int] = frozenset()  # ids of cards taken down, which auto-play leaves alone
    assisted: bool = False
    resigned: bool = False
    entry: str = field(default="", compare=False)  # what the last action adds to the game's log

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        position = opening(deal)
        return cls(deal, position, Best(position.view.home, 0))

    @classmethod
    def from_log(cls, deal: Deal, log: str) -> "Game":
        """Rebuilds a game from its entries. Automatic moves are in them, so none is made again."""
        return reduce(cls.follow, log.split(), cls.start(deal))

    def follow(self, entry: str) -> "Game":
        """The game after one entry of its log."""
        if entry == HELP:
            return self.helped()
        if entry == COPIED:
            return self.copied()
        if "+" not in entry:
            return self.play(parse_action(entry))
        step = _Step(self)
        step.play_all(map(parse_move, entry.split("+")))
        return step.taken()

    @property
    def view(self) -> View:
        return self.position.view

    @property
    def status(self) -> Status:
        if self.resigned:
            return Status.RESIGNED
        return Status.WON if self.view.won else Status.PLAYING

    @property
    def line(self) -> list[Move]:
        """The single moves that lead from the deal to this position."""
        return steps.moves_of(self.done)

    def require_open(self) -> None:
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(GameOver(self.status))

    def helped(self) -> "Game":
        """The game after a hint or a verdict."""
        return replace(self, assisted=True, entry=HELP)

    def copied(self) -> "Game":
        """The game once it is seen to follow the hints: it has had help from the start."""
        return replace(self, assisted=True, best=Game.start(self.deal).best, entry=COPIED)

    def play(self, action: Action, *, auto_play: bool = False, auto_finish: bool = False) -> "Game":
        """The game after a move or command. Automatic moves join the step that caused them."""
        self.require_open()
        step = _Step(self)
        match action:
            case Command.UNDO:
                return self._undo()
            case Command.REDO:
                return self._redo()
            case Command.RESTART:
                return replace(Game.start(self.deal), best=self.best, assisted=True, entry=action)
            case Command.RESIGN:
                return replace(self, resigned=True, entry=action)
            case Command.COLLECT:
                if not step.collect(asked=True):
                    raise IllegalMoveError(NothingSafe())
            case Command.FINISH:
                if not step.finish():
                    raise IllegalMoveError(_why_not_finish(self.view))
            case _:
                check(self.view, action)
                step.play_all(single_moves(self.view, action))
        if auto_play:
            step.collect(asked=False)
        if auto_finish and not _takes_down(action):
            step.finish()
        return step.taken()

    def replay(self, action: Action) -> "Game":
        """`play` for a record, whose `finish` may take the long search.

        That wins the game or is refused, and either ends the record: it cannot be asked for twice.
        """
        try:
            return self.play(action)
        except IllegalMoveError as error:
            gave_up = isinstance(error.reason, NotReadyToFinish)
            if not (gave_up and (moves := long_finish(self.position))):
                raise
        step = _Step(self)
        step.play_all(moves)
        return step.taken()

    def _undo(self) -> "Game":
        if not self.done:
            raise IllegalMoveError(NothingToUndo())
        done, last = steps.pop(self.done)
        position = steps.unwind(self.position, last)
        were_home = {card.id for pile in self.position.foundations for card in pile}
        in_play = {card.id for _, card in position.view.in_play()}
        return replace(
            self,
            position=position,
            moves=self.moves - len(last.split("+")),
            done=done,
            undone=steps.push(self.undone, last),
            held=self.held | (were_home & in_play),
            assisted=self.assisted or position.view.unseen_count > self.view.unseen_count,
            entry=Command.UNDO,
        )

    def _redo(self) -> "Game":
        if not self.undone:
            raise IllegalMoveError(NothingToRedo())
        undone, last = steps.pop(self.undone)
        step = _Step(self)
        step.play_all(steps.moves_of(last))
        return replace(step.taken(), undone=undone, entry=Command.REDO)


class _Step:
    """Gathers the single moves that one undo will take back."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.position, self.best, self.held = game.position, game.best, game.held
        self.moves: list[Move] = []
        self.notes: list[str] = []

    def play_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.play(move)

    def play(self, move: Move) -> None:
        before, self.position = self.position, apply(self.position, move)
        self.moves.append(move)
        self.notes.append(steps.noted(before, move, self.position))
        if isinstance(move, Transfer) and (card := before.view.card_moved_by(move)):
            home = self.position.view.home
            if home < before.view.home:
                self.held |= {card.id}
            elif home > before.view.home:
                self.held -= {card.id}
            if home > self.best.home and not self.game.assisted:
                self.best = Best(home, self.game.moves + len(self.moves))

    def collect(self, *, asked: bool) -> bool:
        count = len(self.moves)
        held = () if asked else self.held
        while move := safe_move(self.position.view, held=held, uncover=asked):
            self.play(move)
        return len(self.moves) > count

    def finish(self) -> bool:
        moves = finishing_moves(self.position)
        self.play_all(moves or ())
        return bool(moves)

    def taken(self) -> Game:
        game = self.game
        return Game(
            game.deal,
            self.position,
            self.best,
            moves=game.moves + len(self.moves),
            done=steps.push(game.done, "+".join(self.notes)),
            held=self.held,
            assisted=game.assisted,
            entry="+".join(map(str, self.moves)),
        )


def _takes_down(action: Action) -> bool:
    return isinstance(action, Transfer) and isinstance(action.source, Foundation)


def _why_not_finish(view: View) -> Illegal:
    return CardsStillUnseen() if view.unseen_count else NotReadyToFinish()

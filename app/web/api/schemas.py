"""The bodies of the API's requests and answers."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.engine.game import Status
from app.engine.legal import legal_moves
from app.reason import Reason
from app.services.dealing import USUAL_MODE
from app.services.exercises.attempts import Attempt
from app.services.games.view import GameView
from app.services.reviews.story import Story
from app.services.ways import every_way
from app.solver.results import Verdict
from app.solver.review.report import Cause, Point
from app.words import say

FACE_DOWN = "??"

VariantName = Annotated[
    str, Field(description="A game's key, name or alias", examples=["forty-thieves"])
]
Mode = Annotated[str, Field(json_schema_extra=lambda schema: schema.update(enum=[*every_way()]))]
KnownLevel = Annotated[Level | None, Field(description="Null for any other shuffle")]
DealNumber = Annotated[
    str | None, Field(description="From 1 to 10²⁰ - 1; null if typed or still secret")
]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Credentials(_Request):
    name: str
    password: str


class NewGame(_Request):
    variant: VariantName
    mode: Mode = USUAL_MODE
    deal: str | None = Field(None, description="A deal number, as a string", examples=["617"])
    rules: str | None = Field(None, description="House rules", examples=["redeals=1 waste=any"])
    layout: str | None = Field(
        None, description="A layout, a position, or a record to play on from"
    )
    winnable: Level | None = None
    match: str | None = Field(None, description="The id of a match, in the mode `match`")
    confirm: StrictBool = Field(False, description="Resign the open ranked game, if there is one")


class HelpRequest(_Request):
    version: StrictInt = Field(ge=0)
    confirm: StrictBool = Field(False, description="Accept what help costs a ranked or daily game")


class NewMove(HelpRequest):
    move: str = Field(description="A move, a shortcut or a command", examples=["d", "3-7", "undo"])
    card: str | None = Field(None, description="The card meant; of a run, the highest")


class TryAgain(_Request):
    move: StrictInt = Field(ge=0, description="How many moves were played before the position")


class Token(_Answer):
    token: str


class NewAccount(Token):
    recovery_code: str = Field(description="Shown only this once")


class ExerciseOut(_Answer):
    model_config = ConfigDict(title="Exercise")

    key: str
    goal: str = Field(description="In words. Once it is reached, the game's status is won")
    missed: str | None = Field(description="Why it cannot be reached, until an undo or a restart")
    step: str | None = Field(description="The solution's next move, once that has been asked for")

    @classmethod
    def of(cls, attempt: Attempt) -> "ExerciseOut":
        missed, step = (str(fact) if fact else None for fact in (attempt.miss, attempt.step))
        return cls(key=attempt.key, goal=say(attempt.goal), missed=missed, step=step)


class GameOut(_Answer):
    model_config = ConfigDict(title="Game")

    id: str
    variant: str
    rules: str = Field(description="House rules; empty for the standard game")
    mode: Mode
    deal: DealNumber
    level: KnownLevel
    version: int
    status: Status
    assisted: bool
    stuck: bool = Field(description="No progress is possible")
    stock: int
    waste: list[str] = Field(description="From the bottom to the top")
    foundations: list[str] = Field(description="The top card of each begun pile")
    columns: list[list[str]] = Field(description="From the bottom to the top; ?? is face down")
    legal: list[str] = Field(description="Every legal move, shortcuts and commands aside")
    exercise: ExerciseOut | None = Field(description="If it is a lesson or a puzzle")

    @classmethod
    def of(cls, game: GameView) -> "GameOut":
        view = game.view
        return cls(
            id=game.id or "",
            variant=game.variant.key,
            rules=game.house_rules,
            mode=game.terms.mode,
            deal=None if game.deal is None else str(game.deal),
            level=game.level,
            version=game.version,
            status=game.status,
            assisted=game.assisted,
            stuck=game.stuck,
            stock=view.stock,
            waste=list(map(str, view.waste)),
            foundations=[str(pile[-1]) for pile in view.foundations if pile],
            columns=[
                [FACE_DOWN] * hidden + list(map(str, cards))
                for hidden, cards in zip(view.face_down, view.columns, strict=True)
            ],
            legal=sorted(map(str, legal_moves(view))) if game.status is Status.PLAYING else [],
            exercise=ExerciseOut.of(game.exercise) if game.exercise else None,
        )


class HintOut(_Answer):
    move: str | None = Field(description="Null when nothing helps; may be a shortcut")
    reason: str
    game: GameOut


class VerdictOut(_Answer):
    verdict: Verdict
    moves: list[str] = Field(description="If winnable, the single moves that win; otherwise empty")
    game: GameOut


class ChanceOut(_Answer):
    chance: float = Field(description="That the coach would win from here, from 0 to 1")
    game: GameOut


class PointOut(_Answer):
    move: int = Field(description="How many moves were played before the position")
    chance: float
    cause: Cause = Field(description="Of the change from the point before")
    as_played: float | None = Field(description="The chance left, if a turn of one move cost some")


def _one_for_each_position(points: Sequence[Point]) -> Iterator[PointOut]:
    for _, (point, *same_place) in groupby(points, key=lambda point: point.move):
        as_played = same_place[-1].chance if same_place else None
        yield PointOut(move=point.move, chance=point.chance, cause=point.cause, as_played=as_played)


class MistakeOut(_Answer):
    move: int
    played: list[str]
    better: list[str]
    chance: float = Field(description="After the moves played")
    better_chance: float
    reason: str


class ReviewOut(_Answer):
    model_config = ConfigDict(title="Review")

    complete: bool
    accuracy: float | None = Field(description="From 0 to 100; null if no turn has been judged")
    chances: list[PointOut]
    mistakes: list[MistakeOut] = Field(description="Up to three, once it is complete")
    conclusion: str = Field(description="A sentence for the player")
    rough: bool = Field(description="The chances were measured under other rules")
    progress: float = Field(description="From 0 to 1")
    delay: str | None = Field(description="Why the work is held up, if it is")

    @classmethod
    def of(cls, story: Story, delay: Reason | None = None) -> "ReviewOut":
        review = story.review
        return cls(
            complete=review.complete,
            accuracy=story.accuracy,
            chances=list(_one_for_each_position(review.chances)),
            mistakes=[
                MistakeOut(
                    move=moment.mistake.move,
                    played=list(map(str, moment.mistake.played)),
                    better=list(map(str, moment.mistake.better)),
                    chance=moment.mistake.chance,
                    better_chance=moment.mistake.better_chance,
                    reason=say(moment.why),
                )
                for moment in story.moments
            ],
            conclusion=say(story.conclusion),
            rough=review.rough,
            progress=review.progress,
            delay=say(delay) if delay else None,
        )


class Figures(_Answer):
    played: int
    won: int
    won_clean: int
    won_assisted: int
    win_rate: float | None
    interval: tuple[float, float] | None = Field(description="Wilson, 95%")
    current_streak: int
    best_streak: int
    best_seconds: int | None = Field(description="Among clean wins")
    fewest_moves: int | None = Field(description="Among clean wins")
    average_home: float | None
    average_accuracy: float | None = Field(description="Among the games that have one")
    average_moves: float | None = Field(description="Among wins")
    average_seconds: float | None = Field(description="Among wins")


class Stretch(_Answer):
    first: int = Field(description="The first and last of some games in a row, counted from 1")
    last: int
    until: datetime
    home: float
    accuracy: float | None


class Stats(Figures):
    apart: dict[str, Figures] = Field(description="The games that are counted apart, by kind")
    levels: dict[str, Figures] = Field(description="The games on easy, fair and hard deals")
    chosen: Figures = Field(description="The games that `deals` names; by default, all")
    over_time: list[Stretch] = Field(description="Averages of those games, from the first")
    since: datetime | None = Field(description="The fresh start from which all these count")


class PlayedGame(_Answer):
    id: str
    variant: str
    rules: str
    mode: Mode
    kind: Kind
    deal: DealNumber
    level: KnownLevel
    status: Status
    assisted: bool
    home: int
    moves: int
    dealt_at: datetime
    accuracy: float | None = Field(description="Once its review has judged it")


class History(_Answer):
    games: list[PlayedGame]
    more: bool = Field(description="There is another page")


class StandingOut(_Answer):
    name: str
    games: int
    wins: int
    win_rate: float
    score: float = Field(description="The Wilson lower bound, by which rows are ordered")


class LeaderboardOut(_Answer):
    ranked: list[StandingOut]
    provisional: list[StandingOut]
    min_games: int = Field(description="The games that a player needs to be ranked")
    more: bool = Field(description="Either list has another page")


class AttemptOut(_Answer):
    name: str
    home: int
    moves: int


class DayOut(_Answer):
    day: date
    closes_at: datetime
    board: list[AttemptOut]
    more: bool = Field(description="There is another page")


class Problem(_Answer):
    title: str
    status: int
    code: str = Field(description="A stable word for the cause", examples=["illegal-move"])
    detail: str = Field(description="A sentence that a player could read")


class StaleProblem(Problem):
    status: Literal[409]
    game: GameOut

"""Opening an exercise, and being shown its answer. Moves go through `play`, as in any game."""

from dataclasses import replace
from datetime import datetime

from app.domain.exercises import Exercise, Result
from app.engine.moves import Command, parse_action
from app.engine.reader import MAX_MOVES
from app.services import dealing
from app.services.callers import Caller, admit, player_or_visitor
from app.services.dealing import Dealt
from app.services.errors import InvalidError, NotFoundError, refusing_bad_input
from app.services.exercises.attempts import attempt_of, require_allowed, way_on
from app.services.exercises.refusals import AlreadySolved, NoSuchExercise, NotAnExercise
from app.services.games.access import own_game, require_current
from app.services.games.ids import new_id
from app.services.games.saving import save, tell_its_way
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.site import Site
from app.services.sitting_down import Seat, sit_down
from app.services.ways import every_series, series_of
from app.store import exercises, games
from app.store.database import Connection
from app.store.values import Player, StoredGame

# Enough for Back, and for a few tabs. Results are kept apart, so nothing else is lost.
GAMES_KEPT = 20
LONGEST_KEY = 60


def look(site: Site, caller: Caller, mode: str, key: str) -> GameView:
    """The caller's unfinished attempt, or else a table that is not stored until it is played."""
    exercise, now = _find(site, caller, mode, key), site.now()
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        stored = _unfinished(connection, player, mode, exercise) if player else None
    return view_of(player, stored or _new_game(mode, exercise, now), now)


def begin(site: Site, caller: Caller, mode: str, key: str) -> Dealt:
    """The same, stored. It takes the place of an old exercise, so it counts only as a move."""
    exercise, now = _find(site, caller, mode, key), site.now()
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        site.limiter.count(Limit.MOVES, player.id)
        unfinished = _unfinished(connection, player, mode, exercise)
        stored = unfinished or _add(connection, player, _new_game(mode, exercise, now))
    return Dealt(view_of(player, stored, now), token, created=not unfinished)


def take_seat(
    site: Site, caller: Caller, request_id: str, mode: str, key: str, meant: str | None
) -> Seat:
    """`begin`, for a request that may come again after it has solved the exercise.

    If the first move that is `meant` for it would be refused, nothing is stored.
    """
    exercise = _find(site, caller, mode, key)

    def store(connection: Connection, player: Player, now: datetime) -> StoredGame:
        site.limiter.count(Limit.MOVES, player.id)
        if unfinished := _unfinished(connection, player, mode, exercise):
            return unfinished
        fresh = _new_game(mode, exercise, now)
        if meant is not None:
            with refusing_bad_input():
                require_allowed(fresh, parse_action(meant))
        return _add(connection, player, fresh)

    return sit_down(site, caller, request_id, f"{mode} {key}", store)


def show(site: Site, caller: Caller, game_id: str, version: int) -> GameView:
    """From now on the game names each move of the solution. Off that line, it starts again."""
    now = site.now()
    with site.write() as connection:
        player, stored = own_game(connection, caller, game_id, now, lock=True, or_exercise=True)
        if stored.exercise is None:
            raise NotFoundError(NotAnExercise())
        site.limiter.count(Limit.MOVES, player.id)
        if stored.led and stored.version == version + 1 and not stored.game.moves:
            return view_of(player, stored, now)  # asked again, after it went back to the start
        require_current(player, stored, version, now)
        if attempt_of(stored).solved:
            raise InvalidError(AlreadySolved())
        is_on_the_line = way_on(stored.exercise, stored.game.position)
        stored = replace(stored, led=True)
        exercises.save(connection, stored)
        if is_on_the_line:
            tell_its_way(connection, stored, now)
        else:
            stored = save(connection, stored, stored.game.play(Command.RESTART), now)
    return view_of(player, stored, now)


def results(site: Site, caller: Caller, mode: str | None = None) -> list[Result]:
    """In the order in which they were begun."""
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        return exercises.results(connection, player.id, mode) if player else []


def _find(site: Site, caller: Caller, mode: str, key: str) -> Exercise:
    series = every_series().get(mode)
    exercise = series.find(site, caller, key) if series and len(key) <= LONGEST_KEY else None
    if exercise is None:
        raise NotFoundError(NoSuchExercise())
    return exercise


def _new_game(mode: str, exercise: Exercise, now: datetime) -> StoredGame:
    return replace(dealing.new_game(series_of(mode).terms, exercise.deal, now), exercise=exercise)


def _add(connection: Connection, player: Player, fresh: StoredGame) -> StoredGame:
    stored = replace(fresh, id=new_id(), player_id=player.id)
    games.add(connection, stored)
    exercises.keep_latest_games(connection, player.id, GAMES_KEPT)
    tell_its_way(connection, stored, stored.dealt_at)
    return stored


def _unfinished(
    connection: Connection, player: Player, mode: str, exercise: Exercise
) -> StoredGame | None:
    game_id = exercises.latest_game_id(connection, player.id, mode, exercise.key)
    stored = games.by_id(connection, game_id) if game_id else None
    if stored is None or stored.exercise != exercise or stored.version >= MAX_MOVES:
        return None
    return None if attempt_of(stored).solved else stored

"""Looking at a game, and making moves in it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from app.domain.exercises import Exercise
from app.engine.cards import parse_card
from app.engine.game import Game, Status
from app.engine.moves import Action, Command, Foundation, Transfer, parse_action
from app.engine.reader import MAX_MOVES
from app.engine.variants import FORTY_THIEVES, parse_variant
from app.services import levels, practice
from app.services.callers import Caller, admit, find_player, preferences_of
from app.services.dealing import Dealt, add_game
from app.services.errors import InvalidError, RefusedError, StaleError, refusing_bad_input
from app.services.exercises.attempts import require_allowed
from app.services.games import marks
from app.services.games.access import own_game, require_consent, require_current
from app.services.games.advised import advice_for
from app.services.games.saving import after_action, is_plain, save
from app.services.games.seals import as_of
from app.services.games.view import GameView, thorough_view_of, view_of
from app.services.limits import Limit
from app.services.refusals import CardHasMoved, Help, TooManyMoves
from app.services.site import Site
from app.services.ways import every_way, series_of
from app.services.ways.way import MustWaitError
from app.store import checkpoints, exercises, games, players
from app.store.database import Connection
from app.store.values import Player, StoredGame

T = TypeVar("T")

_HELP = {Command.UNDO: Help.UNDO, Command.RESTART: Help.RESTART}


@dataclass(frozen=True, slots=True)
class MoveRequest:
    move: str
    version: int
    card: str | None = None  # the card that the player means to move
    card_id: int | None = None  # which of its twins
    confirm: bool = False
    automatic: bool = False  # whether the player's auto-play and auto-finish follow
    led: bool = False  # it is the next step of a winning line that is being shown


def look(site: Site, caller: Caller, game_id: str, *, thorough: bool = False) -> GameView:
    """A thorough look may wait for the solver to settle whether the game is stuck."""
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now, or_exercise=True)
    return thorough_view_of(site, player, stored, now) if thorough else view_of(player, stored, now)


def look_at_home(site: Site, caller: Caller) -> GameView:
    """The caller's open game, or a fresh deal that is not stored until it is played."""
    now = site.now()
    with site.read() as connection:
        player = find_player(connection, caller)
        last = games.by_id(connection, player.current_game or "") if player else None
        stored = _to_resume(connection, last, now) if last else None
        stored = stored or _fresh_table(connection, player, last, now)
    return thorough_view_of(site, player, stored, now)


def look_at_deal(
    site: Site, caller: Caller, variant: str, number: str, rules: str = ""
) -> GameView:
    now, cards = site.now(), practice.numbered(parse_variant(variant), number, rules)
    with site.read() as connection:
        player, stored = find_player(connection, caller), practice.new_game(connection, cards, now)
    return view_of(player, stored, now)


def first_move(
    site: Site, caller: Caller, variant: str, number: str, rules: str, request: MoveRequest
) -> Dealt:
    """Plays on a table that is not yet stored, which stores it and, if need be, a guest."""
    now, cards = site.now(), practice.numbered(parse_variant(variant), number, rules)
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        fresh = replace(practice.new_game(connection, cards, now), player_id=player.id)
        game = judged(player, fresh, request, now)
        last = games.by_id(connection, player.current_game or "")
        if last and last.version == 1 and last.game == game:
            # The browser sent it again, not knowing that it had arrived.
            return Dealt(view_of(player, last, now), token, created=False)
        stored = after_action(connection, fresh, game, now)
        stored = add_game(site, connection, player, stored, log=f"{game.entry} ")
    return Dealt(view_of(player, stored, now), token)


def move(
    site: Site, caller: Caller, game_id: str, request: MoveRequest, *, may_wait: bool = True
) -> GameView:
    """Unless it `may_wait`, a move that is slow to weigh raises MustWaitError, and is not made."""
    return plain_move(site, caller, game_id, request) or once_weighed(
        site, partial(_move, site, caller, game_id, request), may_wait=may_wait
    )


def plain_move(
    site: Site, caller: Caller, game_id: str, request: MoveRequest, mark: str = ""
) -> GameView | None:
    """Most moves change only their own game's row, and so need no transaction: one statement
    saves it, unless it has changed since it was last seen. `mark` is that of the move's batch.

    None means that nothing was done. The move is then to be made, or refused, under a lock.
    """
    if request.led or site.database.writes_are_failing:
        return None
    now, token_hash = site.now(), caller.token_hash
    kept = site.in_hand.take(token_hash, game_id, request.version)
    with site.write_once() as connection:
        try:
            player, stored = kept or own_game(connection, caller, game_id, now)
            caller.recognised_as(player)
            if player.current_game != stored.id or marks.recalled(stored, mark):
                return None
            game = judged(player, as_of(stored, now), request, now)
        except RefusedError:
            return None
        after = after_action(connection, marks.noted(stored, mark, items=1), game, now)
        if not is_plain(connection, stored, after):
            return None
        site.limiter.count(Limit.MOVES, player.id)
        if not games.save_if_unchanged(connection, token_hash, player, stored, after):
            site.limiter.refund(Limit.MOVES, player.id)
            return None
    site.in_hand.keep(token_hash, player, after)
    return view_of(player, after, now)


def once_weighed(site: Site, attempt: Callable[[Exercise | None], T], *, may_wait: bool) -> T:
    """If its move is slow to weigh, does that work outside the attempt, and makes it again."""
    try:
        return attempt(None)
    except MustWaitError as error:
        if not may_wait:
            raise
        work = error.work
    return attempt(work(site))


def _move(
    site: Site, caller: Caller, game_id: str, request: MoveRequest, weighed: Exercise | None
) -> GameView:
    now = site.now()
    with site.write() as connection:
        player, stored = own_game(connection, caller, game_id, now, lock=True, or_exercise=True)
        site.limiter.count(Limit.MOVES, player.id)
        game = judged(player, stored, request, now)
        stored = keep(connection, weigh(connection, stored, game, weighed), game, request, now)
        make_current(connection, player, stored)
    return view_of(player, stored, now)


def weigh(
    connection: Connection, stored: StoredGame, game: Game, weighed: Exercise | None = None
) -> StoredGame:
    """With what its exercise learns of the move to `game`. It may raise MustWaitError."""
    if stored.exercise:
        weighed = weighed or series_of(stored.mode).weigh(stored, game)
    if weighed != stored.exercise:
        stored = replace(stored, exercise=weighed)
        exercises.save(connection, stored)
    return stored


def keep(
    connection: Connection, stored: StoredGame, game: Game, request: MoveRequest, now: datetime
) -> StoredGame:
    """Saves the `game` that the request was judged to lead to."""
    if request.led and stored.game.assisted:
        games.log_help(connection, stored.id)
    return save(connection, stored, game, now)


def make_current(connection: Connection, player: Player, stored: StoredGame) -> None:
    if player.current_game != stored.id and not stored.exercise:
        players.set_current_game(connection, player.id, stored.id)
        checkpoints.drop_covering(connection, player.id, stored.id)


def _fresh_table(
    connection: Connection, player: Player | None, last: StoredGame | None, now: datetime
) -> StoredGame:
    """At the player's level. If no such deal is at hand, their last game, which has New game."""
    variant = last.game.deal.variant if last else FORTY_THIEVES
    level = preferences_of(player).next_level
    number = levels.shipped_number(connection, player, variant, level) if level else None
    if level and not number and last:
        return as_of(last, now)
    cards = practice.numbered(variant, str(number or practice.random_number()), "")
    return practice.new_game(connection, cards, now)


def _to_resume(connection: Connection, last: StoredGame, now: datetime) -> StoredGame | None:
    """Practice games that were left for another wait in the history; games that count do not."""
    if as_of(last, now).status is Status.PLAYING:
        return last
    waiting = (way.unfinished(connection, last.player_id, now) for way in every_way().values())
    return max(filter(None, waiting), key=lambda stored: stored.played_at, default=None)


def judged(player: Player, stored: StoredGame, request: MoveRequest, now: datetime) -> Game:
    """The game after the move, unless it is refused. Nothing is written."""
    before, preferences = stored.game, preferences_of(player)
    with refusing_bad_input():
        action = _with_card_id(parse_action(request.move), request.card_id)
        require_current(player, stored, request.version, now)
        if not _takes_card_meant(before, action, request):
            raise StaleError(CardHasMoved(), view_of(player, stored, now))
        if max(stored.version, before.moves) >= MAX_MOVES and action is not Command.RESIGN:
            raise InvalidError(TooManyMoves(MAX_MOVES))
        if stored.exercise:
            require_allowed(stored, action)
        automatic = request.automatic and not (
            stored.exercise or _would_upset_advice(stored, action)
        )
        game = before.play(
            action,
            auto_play=automatic and preferences.auto_play,
            auto_finish=automatic and preferences.auto_finish,
        )
    if isinstance(action, Command) and game.assisted and not before.assisted:
        require_consent(stored, _HELP[action], confirmed=request.confirm)
    return game


def _would_upset_advice(stored: StoredGame, action: Action) -> bool:
    """An automatic move would take a player off the line that they are following."""
    if isinstance(action, Command) or not (stored.origin and stored.origin.better):
        return False
    advice = advice_for(replace(stored, game=stored.game.play(action)))
    return advice is not None and bool(advice.to_come)


def _with_card_id(action: Action, card_id: int | None) -> Action:
    """Twins can top two foundations at once, and the notation does not tell them apart."""
    match action:
        case Transfer(Foundation(card)) if card_id is not None:
            return replace(action, source=Foundation(replace(card, id=card_id)))
    return action


def _takes_card_meant(game: Game, action: Action, request: MoveRequest) -> bool:
    meant = parse_card(request.card) if request.card else None
    # A draw is never compared with the card meant, or a guess would reveal the stock.
    if not isinstance(action, Transfer) or (meant is None and request.card_id is None):
        return True
    card = game.view.card_moved_by(action)
    return card is not None and meant in (None, card) and request.card_id in (None, card.id)

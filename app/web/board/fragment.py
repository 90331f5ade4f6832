"""The board fragment: the answer to every move, and the heart of the table's page.

It is made from a `GameView`, so it cannot hold an unseen card. Nor does it hold the time of a game
in play, so that the same position always gives the same bytes.
"""

from functools import lru_cache

from markupsafe import Markup, escape

from app.engine.cards import SUITS
from app.engine.game import Status
from app.engine.rules import Rules
from app.services.games.view import GameView
from app.services.newcomers import FIRST_TAPS
from app.services.preferences import Preferences
from app.web.board.highlight import highlight_of
from app.web.board.piles import piles
from app.web.board.remarks import Remark, from_origin
from app.web.board.tray import always_spread, exercise_rows, spread_attribute
from app.web.board.unseen import unseen_counter
from app.web.templating import templates, url


def fragment(
    game: GameView,
    *,
    remark: Remark | None = None,
    refusal: str = "",
    introduce: bool = False,
    ending: str | None = None,
) -> Markup:
    view, preferences, attempt = game.view, game.preferences, game.exercise
    if rows := 0 if always_spread(view.rules) else exercise_rows(game):
        preferences = preferences.model_copy(update={"spread_waste": True})
    playing = game.status is Status.PLAYING
    if playing and game.origin and not (remark or game.stuck or game.can_finish):
        remark = from_origin(game)
    lit = highlight_of(view, remark.move if remark else attempt.step if attempt else None)
    is_numbered = attempt.led if attempt else bool(game.origin and game.origin.better)
    # Only a whole win is celebrated.
    status = "solved" if attempt and attempt.solved and not view.won else game.status
    parts = [
        f'<form id="board" class="board" method="post" action="{escape(moves_path(game))}" '
        f'data-version="{game.version}" data-game="{game.id or ""}" data-status="{status}" '
        f'data-moves="{game.moves}" data-home="{view.home}" '
        f'data-can="{" ".join(available(game))}"'
        f"{' data-look-again' * _has_more_to_say(game, remark)}"
        f"{' data-assisted' * game.assisted}{' data-copied' * game.copied}"
        f"{' data-numbered' * is_numbered}{f' data-rows={rows}' if rows else ''}"
        f"{_settings(view.rules, preferences)}>"
        f'<input type="hidden" name="version" value="{game.version}">',
        piles(view, lit, playing=playing, spread=_is_spread(view.rules, preferences), rows=rows),
    ]
    if attempt:
        parts.append(templates.get_template("exercises/bar.html").render(game=game))
    elif not playing:
        parts.append(ending or templates.get_template("table/ending.html").render(game=game))
    elif remark or game.stuck or game.can_finish or introduce:
        parts.append(_bar(game, remark))
    if preferences.unseen_counter:  # after the bar, to which it gives way on an upright screen
        parts.append(unseen_counter(view))
    if refusal:
        parts.append(f'<p id="refusal" hidden>{escape(refusal)}</p>')
    return Markup(f"{''.join(parts)}</form>")


def page_path(game: GameView) -> str:
    if game.id:
        return f"/games/{game.id}"
    if game.exercise:
        return game.exercise.path
    return url(f"/play/{game.variant.key}/{game.deal}", rules=game.house_rules or None)


def moves_path(game: GameView) -> str:
    return f"/games/{game.id}/moves" if game.id else page_path(game)


def rules_path(game: GameView) -> str:
    return url(f"/rules/{game.variant.key}", rules=game.house_rules or None)


def available(game: GameView) -> list[str]:
    """What the buttons around the board may do now."""
    if game.status is not Status.PLAYING:
        return []
    return ["play", *["undo"] * game.can_undo, *["redo"] * game.can_redo]


def may_ask_solver(game: GameView) -> bool:
    return not (game.sealed and game.terms.seals_verdicts)


def _bar(game: GameView, remark: Remark | None) -> str:
    bar = templates.get_template("table/bar.html")
    return bar.render(
        game=game,
        remark=remark,
        rules_path=rules_path(game),
        may_ask_solver=may_ask_solver(game),
        first_taps=FIRST_TAPS,
    )


def _has_more_to_say(game: GameView, remark: Remark | None) -> bool:
    """Whether the script should ask for the board again, once nothing is in the bar."""
    return game.stuck_undecided or (remark is not None and (game.stuck or game.can_finish))


def _is_spread(rules: Rules, preferences: Preferences) -> bool:
    return preferences.spread_waste or always_spread(rules)


@lru_cache(maxsize=256)
def _settings(rules: Rules, preferences: Preferences) -> str:
    """The attributes that stay the same all game."""
    builds = " ".join(f"{suit}:{rules.matching_suits(suit)}" for suit in SUITS)
    wanted = {
        f'data-columns="{rules.columns}" data-decks="{rules.decks}"': True,
        spread_attribute(rules): _is_spread(rules, preferences),
        f'data-builds="{builds}"': preferences.highlight,
        "data-counter": preferences.unseen_counter,
        "data-one-tap": preferences.one_tap,
        "data-left-handed": preferences.left_handed,
        "data-sound": preferences.sound,
    }
    return "".join(f" {attribute}" for attribute, is_wanted in wanted.items() if is_wanted)

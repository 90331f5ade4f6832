"""The templates, and what they may call."""

from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

from app.domain import days, lessons
from app.engine.variants import VARIANTS
from app.paths import TEMPLATES
from app.services.games.view import GameView
from app.web.assets import static
from app.web.board.highlight import as_played, highlight_of, two_lines
from app.web.board.levels import level_note, level_of_new_game
from app.web.board.stills import still
from app.web.identity import anyone_may_join, given_name, site_name
from app.web.people import names
from app.web.times import local
from app.web.way_back import language_path, sign_in_path
from app.words import figures, markup, puzzles, reviews
from app.words.cards import card_label, court_letters, own_letters, with_cards
from app.words.language import _, codes, own_name, spoken
from app.words.levels import every_level, level_words
from app.words.moves import describe
from app.words.piles import contents
from app.words.rules import building, house_rules_in_words, other_names
from app.words.scripts import page_words


def url(path: str, **query: object) -> str:
    """A path with a query, leaving out what is None."""
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def profile_url(name: str) -> str:
    return f"/players/{quote(name, safe='')}"


def way_name(game: GameView) -> str:
    day, deal = game.day and figures.long_date(game.day), game.seat and game.seat.deal
    return _(game.terms.long_name or game.terms.name, day=day, deal=deal)


def board_path(game: GameView) -> str | None:
    """The page on which a game's result is compared with others. A match may have gone."""
    if game.terms.board is None or (game.seat and game.seat.closes_at is None):
        return None
    match = game.seat and game.seat.match
    return game.terms.board.path.format(variant=game.variant.key, day=game.day, match=match)


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    extensions=["jinja2.ext.i18n"],
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.policies["ext.i18n.trimmed"] = True
templates.newstyle_gettext = True  # type: ignore[attr-defined]  # the extension adds it
templates.globals.update(
    gettext=markup.gettext,
    ngettext=markup.ngettext,
    pgettext=markup.pgettext,
    npgettext=markup.npgettext,
    language_codes=codes,
    language_path=language_path,
    own_name=own_name,
    own_letters=own_letters,
    court_letters=court_letters,
    static=static,
    url=url,
    profile_url=profile_url,
    board_path=board_path,
    sign_in_path=sign_in_path,
    site_name=site_name,
    given_name=given_name,
    anyone_may_join=anyone_may_join,
    spoken=spoken,
    page_words=page_words,
    way_name=way_name,
    names=names,
    still=still,
    as_played=as_played,
    two_lines=two_lines,
    review_words=reviews,
    puzzle_words=puzzles,
    describe=describe,
    highlight_of=highlight_of,
    contents=contents,
    card_label=card_label,
    with_cards=with_cards,
    lessons=lessons,
    building=building,
    house_rules_in_words=house_rules_in_words,
    other_names=other_names,
    level_words=level_words,
    level_note=level_note,
    level_of_new_game=level_of_new_game,
    every_level=every_level,
    variants=VARIANTS,
    days=days,
)
templates.filters.update(
    number=figures.number,
    # Or Jinja would write `0.95 | percent` once, in the language of the page's first visitor.
    percent=pass_context(lambda _context, *args, **kwargs: figures.percent(*args, **kwargs)),
    duration=figures.duration,
    local=local,
    long_date=figures.long_date,
    month=figures.month,
    weekday=figures.weekday,
)


def compile_the_table() -> None:
    """Left until a first hint or a first win, this would hold up everyone's moves."""
    for name in templates.list_templates():
        if name.startswith(("table/", "parts.html")):
            templates.get_template(name)

"""A daily's result, as a player would paste it to a friend."""

from fastapi import Request

from app.engine.game import Status
from app.engine.variants import VARIANTS
from app.services.progress.book import is_clean_win
from app.store.values import GameSummary
from app.web.identity import given_name
from app.web.templating import url
from app.words.figures import short_date
from app.words.language import _, ngettext

_SQUARES = 8  # not emoji, which older tablets cannot draw


def daily_result(request: Request, attempt: GameSummary) -> str:
    """As the day's board has it, with no word of any card."""
    variant = VARIANTS[attempt.variant]
    pack = variant.rules.pack_size
    filled = attempt.best_home * _SQUARES // pack
    if is_clean_win(attempt):
        result = ngettext("Won in %(count)s move", "Won in %(count)s moves", attempt.best_moves)
    elif attempt.status is Status.PLAYING and not attempt.assisted:
        result = _("%(home)s of %(pack)s cards home so far", home=attempt.best_home, pack=pack)
    else:
        result = _("%(home)s of %(pack)s cards home", home=attempt.best_home, pack=pack)
    assert attempt.day is not None
    game, day = _(variant.name), short_date(attempt.day)
    title = _("%(game)s daily, %(day)s", game=game, day=day)
    if site := given_name(request):
        title = _("%(game)s daily at %(site)s, %(day)s", game=game, site=site, day=day)
    link = f"{request.base_url}{url('daily', variant=variant.key, day=attempt.day)}"
    return f"{title}\n{'■' * filled}{'□' * (_SQUARES - filled)} {result}\n{link}"

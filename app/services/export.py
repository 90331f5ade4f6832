"""All of a player's data, to take away. Sealed games keep their secrets here too."""

import csv
import io
from datetime import datetime
from typing import Any

from app.engine.writer import record_text
from app.services.callers import Caller, preferences_of, require_player
from app.services.games import is_sealed, settled
from app.services.limits import Limit
from app.services.names import name_key
from app.services.site import Site
from app.store import games, players
from app.store.values import StoredGame

_CSV_COLUMNS = (
    *("id", "variant", "rules", "mode", "kind", "day", "deal", "status", "assisted"),
    *("home", "moves", "seconds", "dealt_at", "played_at"),
)


def everything(site: Site, caller: Caller) -> dict[str, Any]:
    site.limiter.count(Limit.EXPORTS, caller.address)
    now = site.now()
    with site.read() as connection:
        player = require_player(connection, caller)
        account = players.account_named(connection, name_key(player.name or ""))
        played = games.of_player(connection, player.id)
    return {
        "name": player.name,
        "joined": account.created_at.isoformat() if account else None,
        "preferences": preferences_of(player).model_dump(),
        "games": [_exported(settled(stored, now), log, now) for stored, log in played],
    }


def games_csv(site: Site, caller: Caller) -> str:
    """No cell holds text that a player typed, so none can be taken for a formula."""
    output = io.StringIO()
    writer = csv.DictWriter(output, _CSV_COLUMNS, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(everything(site, caller)["games"])
    return output.getvalue()


def _exported(stored: StoredGame, log: str, now: datetime) -> dict[str, Any]:
    game, sealed = stored.game, is_sealed(stored, now)
    return {
        "id": stored.id,
        "variant": game.deal.variant.key,
        "rules": game.deal.house_rules,
        "mode": stored.mode.value,
        "kind": stored.kind.value,
        "day": stored.day.isoformat() if stored.day else None,
        "deal": None if sealed or game.deal.number is None else str(game.deal.number),
        "status": game.status.value,
        "assisted": game.assisted,
        "shared": stored.shared,
        "home": game.view.home,
        "moves": game.moves,
        "seconds": stored.play_ms // 1000,
        "dealt_at": stored.dealt_at.isoformat(timespec="seconds"),
        "played_at": stored.played_at.isoformat(timespec="seconds"),
        "record": None if sealed else record_text(game.deal, game.line),
        "log": log.strip(),
    }

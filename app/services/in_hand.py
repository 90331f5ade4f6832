"""The games that this process saved last, so that their next moves need not read them.

Each is only a guess at what the database holds: `games.save_if_unchanged` checks it.
"""

import threading

from app.store.values import Player, StoredGame

_MOST = 1000  # more players than one process can serve
_LONGEST_HISTORY = 10_000  # characters; with the above, it bounds the memory


class InHand:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_token: dict[str, tuple[Player, StoredGame]] = {}

    def take(self, token_hash: str, game_id: str, version: int) -> tuple[Player, StoredGame] | None:
        """It is forgotten, so a guess that proves wrong is never made twice."""
        with self._lock:
            kept = self._by_token.pop(token_hash, None)
        return kept if kept and (kept[1].id, kept[1].version) == (game_id, version) else None

    def keep(self, token_hash: str, player: Player, stored: StoredGame) -> None:
        if len(stored.game.done) + len(stored.game.undone) > _LONGEST_HISTORY:
            return
        with self._lock:
            self._by_token[token_hash] = player, stored
            if len(self._by_token) > _MOST:
                del self._by_token[next(iter(self._by_token))]

"""The ways to play. Each is one module here, with a subclass of `Way`."""

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING

from app.domain.terms import Played, Terms

if TYPE_CHECKING:
    from app.services.ways.way import Way

WAYS: dict[str, "Way"] = {}


def every_way() -> dict[str, "Way"]:
    """By mode."""
    _load()
    return WAYS


def terms_of(game: Played) -> Terms:
    """A mode that this server has never met gets the default terms, and so stays sealed."""
    way = every_way().get(game.mode)
    return way.terms if way else Terms(game.mode, name=game.mode)


@cache
def _load() -> None:
    """Not on import, because each way calls the services that ask for its terms."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")

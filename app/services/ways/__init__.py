"""The ways to play. Each is one module here, with a subclass of `Way`."""

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING, cast

from app.domain.kinds import Kind
from app.domain.terms import Played, Terms

if TYPE_CHECKING:
    from app.services.exercises.series import Series
    from app.services.ways.way import Way

WAYS: dict[str, "Way"] = {}


def every_way() -> dict[str, "Way"]:
    """By mode."""
    _load()
    return WAYS


def every_series() -> dict[str, "Series"]:
    """The ways that are series of exercises, by mode."""
    ways = every_way().items()
    return {mode: cast("Series", way) for mode, way in ways if way.terms.kind is Kind.EXERCISE}


def series_of(mode: str) -> "Series":
    return every_series()[mode]


def terms_of(game: Played) -> Terms:
    """A mode that this server has never met gets the default terms, and so stays sealed."""
    way = every_way().get(game.mode)
    return way.terms if way else Terms(game.mode, name=game.mode)


@cache
def _load() -> None:
    """Not on import, because each way calls the services that ask for its terms."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")

"""How a player likes the table. Preferences belong to the player, so they follow an account."""

from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, ConfigDict


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True)

    auto_play: bool = True
    auto_finish: bool = True
    one_tap: bool = True  # otherwise select, then place
    spread_waste: bool = False
    highlight: bool = False  # a card's twin, and the cards that go on it
    unseen_counter: bool = False
    timer: bool = True  # and the move count
    left_handed: bool = False
    sound: bool = False
    four_colours: bool = False
    theme: Literal["system", "light", "dark"] = "system"


@lru_cache(maxsize=1024)
def stored_preferences(text: str) -> Preferences:
    return Preferences.model_validate_json(text)

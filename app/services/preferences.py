"""How a player likes the table. Preferences belong to the player, so they follow an account."""

from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from app.domain.levels import Level

LevelChoice = Literal["easy", "fair", "hard", "any"]
Face = Literal["classic", "big-index", "plain"]
Back = Literal["mask", "star", "flower", "moon", "plain"]
Felt = Literal["green", "blue", "red", "purple", "brown", "grey"]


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
    large_print: bool = False  # for cards and words together
    contrast: Literal["system", "high", "normal"] = "system"
    speed: Literal["slow", "normal", "fast", "off"] = "normal"  # of animation
    face: Literal["unchosen", Face] = "unchosen"
    card_back: Back = "mask"
    felt: Felt = "green"
    language: str | None = None  # such as "fr"; otherwise the browser's
    english_letters: bool = False  # J, Q and K on the court cards, in any language
    # Of new games. Until they choose, a newcomer has easy deals, and anyone else any shuffle.
    level: LevelChoice | Literal["newcomer"] | None = None

    @property
    def next_level(self) -> Level | None:
        return Level.EASY if self.level == "newcomer" else level_named(self.level or "any")

    @property
    def face_shown(self) -> Face:
        """Large print brings the big index, unless the player has chosen a face."""
        if self.face != "unchosen":
            return self.face
        return "big-index" if self.large_print else "classic"

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


NEWCOMER = Preferences(level="newcomer")


def level_named(choice: LevelChoice) -> Level | None:
    return None if choice == "any" else Level(choice)


@lru_cache(maxsize=1024)
def stored_preferences(text: str) -> Preferences:
    return Preferences.model_validate_json(text)

from enum import StrEnum


class Mode(StrEnum):
    PRACTICE = "practice"
    RANKED = "ranked"
    DAILY = "daily"

"""Why something is so, as a value. The lower layers give reasons, and `app.words` words them."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Reason:
    """Each subclass is a frozen dataclass, whose fields are the facts that its sentence needs.

    `code` is the API's word for a refusal, and a family of reasons may share one:

        class Illegal(Reason, code="illegal-move"): ...
    """

    code: ClassVar[str] = ""

    def __init_subclass__(cls, code: str = "") -> None:
        cls.code = code or cls.code
        dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        from app.words import say

        return say(self)


class Verbatim(str):
    """A field that is our own notation or keyword. A plain `str` is a player's, and is quoted."""

    __slots__ = ()


class Marked(str):
    """A field that is a whole sentence, marked with `N_`. It may name cards, as in `%(QH)s`."""

    __slots__ = ()


def N_(message: str) -> str:  # noqa: N802
    """Marks a name or a sentence for the catalogue. It is translated where it is shown."""
    return message

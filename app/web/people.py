"""Players' names in a sentence."""

from collections.abc import Sequence

from babel.lists import format_list
from markupsafe import Markup

from app.words.language import spoken


def names(found: Sequence[str]) -> Markup:
    """Each is set apart, so that one written from right to left cannot upset the rest."""
    marked = [Markup("<bdi>{}</bdi>").format(name) for name in found]
    return Markup(format_list(marked, locale=spoken().locale))

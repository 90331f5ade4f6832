"""Players' names in a sentence."""

from collections.abc import Sequence

from markupsafe import Markup

from app.words.figures import all_of


def names(found: Sequence[str]) -> Markup:
    """Each is set apart, so that one written from right to left cannot upset the rest."""
    marked = [Markup("<bdi>{}</bdi>").format(name) for name in found]
    return Markup(all_of(marked))

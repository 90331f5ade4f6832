"""Every message of the code and the templates, in the order of the source."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from app.paths import TEMPLATES
from app.words.catalogue.notes import add_notes

_SOURCES = {Path(__file__).parents[2]: ("**.py", "python"), TEMPLATES: ("**.html", "jinja2")}
_KEYWORDS = {**DEFAULT_KEYWORDS, "Plural": (1, 2)}
_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}


def gathered() -> Catalog:
    catalogue = Catalog(charset="utf-8", fuzzy=False)
    for folder, method in _SOURCES.items():
        found = extract_from_dir(
            folder, [method], _OPTIONS, _KEYWORDS, ["Translators:"], None, True
        )
        for file, _, message, comments, context in found:
            comment = " ".join(" ".join(comments).split())
            place = f"{folder.name}/{file}", 0
            catalogue.add(message, None, [place], (), [comment] if comment else [], context=context)
    add_notes(catalogue)
    return catalogue

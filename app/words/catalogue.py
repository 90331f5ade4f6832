"""Gathering the site's messages for its translators. `scripts/messages` runs this."""

import sys
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from app.paths import LANGUAGES as FOLDER
from app.paths import TEMPLATES

TEMPLATE = FOLDER / "messages.pot"

_SOURCES = {Path(__file__).parents[1]: ("**.py", "python"), TEMPLATES: ("**.html", "jinja2")}
_KEYWORDS = {**DEFAULT_KEYWORDS, "Plural": (1, 2)}
_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}


def gathered() -> Catalog:
    """Every message of the code and the templates, with the files that it is in."""
    catalogue = Catalog(project="Forty Thieves", charset="utf-8", fuzzy=False)
    for folder, method in _SOURCES.items():
        for file, _, message, _, context in extract_from_dir(folder, [method], _OPTIONS, _KEYWORDS):
            catalogue.add(message, locations=[(f"{folder.name}/{file}", 0)], context=context)
    return catalogue


def update(new_languages: list[str]) -> None:
    messages = gathered()
    _write(messages, TEMPLATE)
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{letters}.po" for letters in new_languages)}:
        language = Catalog(path.stem, project=messages.project, fuzzy=False)
        if path.exists():
            with path.open("rb") as file:
                language = pofile.read_po(file, locale=path.stem)
        language.update(messages)
        _write(language, path)


def _write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        pofile.write_po(
            file,
            catalogue,
            width=100,
            omit_header=path == TEMPLATE,  # which holds only dates and blanks
            sort_by_file=True,
            ignore_obsolete=True,
            include_lineno=False,
        )


if __name__ == "__main__":
    update(sys.argv[1:])

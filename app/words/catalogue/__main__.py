"""What `scripts/messages` runs."""

import argparse
import sys

from babel import localedata

from app.paths import LANGUAGES
from app.words.catalogue import faults, files
from app.words.catalogue.gathering import gathered


def _code(text: str) -> str:
    if text == "en" or not (text.isalpha() and text.islower() and localedata.exists(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not another language's code, such as it")
    return text


def main() -> int:
    parser = argparse.ArgumentParser(
        "scripts/messages", description="Brings the template and every language up to date."
    )
    parser.add_argument("new", nargs="*", type=_code, help="languages to begin, such as it")
    parser.add_argument("--check", action="store_true", help="change nothing, and list the faults")
    asked, messages = parser.parse_args(), gathered()
    if not asked.check:
        files.update(LANGUAGES, messages, asked.new)
        return 0
    found = faults.in_folder(LANGUAGES, messages)
    print(*found or ["No faults."], sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())

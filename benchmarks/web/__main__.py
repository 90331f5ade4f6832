"""python -m benchmarks.web [--postgres URL] [PART...]"""

import asyncio
from argparse import ArgumentParser
from functools import partial

from benchmarks.web import crowd, exports, history, languages, moves, scale


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.web")
    parser.add_argument(
        "parts",
        nargs="*",
        help="moves, length, scale, history, languages, exports or crowd; by default, all",
    )
    parser.add_argument("--postgres", metavar="URL", help="a server on this machine, to use")
    parser.add_argument("--games", type=int, default=1_000_000, help="stored, for scale")
    parser.add_argument("--players", type=int, default=500, help="in the crowd")
    parser.add_argument("--seconds", type=int, default=60, help="that the crowd plays for")
    given = parser.parse_args()
    parts = {
        "moves": partial(moves.against_empty_route, given.postgres),
        "length": partial(moves.late_against_early, given.postgres),
        "languages": partial(languages.translated_against_english, given.postgres),
        "scale": partial(scale.large_against_small, given.postgres, given.games),
        "history": partial(history.long_against_short, given.postgres),
        "exports": partial(exports.long_against_short, given.postgres),
        "crowd": partial(crowd.crowd, given.postgres, given.players, given.seconds),
    }
    if unknown := set(given.parts) - set(parts):
        parser.error(f"There is no part called {unknown.pop()}.")
    for name in given.parts or parts:
        asyncio.run(parts[name]())


main()

"""Tops up the lists in app/solver/deals. Stop it at any time: it goes on from where it was.

python -m training.easy_deals [--games KEY ...] [--levels LEVEL ...] [--size N] [--recheck]
"""

import argparse
from time import process_time

from app.domain.levels import Level
from app.engine.variants import VARIANTS
from training.easy_deals.finding import recheck, top_up, wanted


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=VARIANTS, metavar="KEY")
    parser.add_argument("--levels", nargs="+", type=Level, choices=Level, default=Level)
    parser.add_argument(
        "--recheck", action="store_true", help="first drop the deals that a changed coach fails"
    )
    parser.add_argument("--size", type=int, help="of each list, if not the usual one")
    options = parser.parse_args()
    for key in options.games:
        for level in options.levels:
            started = process_time()
            dropped = recheck(VARIANTS[key], level) if options.recheck else 0
            top_up(VARIANTS[key], level, options.size or wanted(VARIANTS[key], level))
            seconds = process_time() - started
            print(f"{key}, {level}: full, {dropped} dropped, {seconds:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()

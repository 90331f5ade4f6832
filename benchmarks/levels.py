"""How easy the shipped easy deals are in fresh games, and how a crowd fares at each level.

python -m benchmarks.levels easy [--games KEY ...]
python -m benchmarks.levels crowd
"""

import argparse
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import httpx
import numpy as np

from app.domain.levels import Level
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES, VARIANTS, Variant
from app.services import deal_stock
from app.services.demand import Shelf
from app.services.site import Site
from app.settings import Settings
from app.solver import shipped
from app.store.migrate import migrate
from benchmarks.careless import careless_game
from benchmarks.web.servers import Server
from training.easy_deals.shuffling import packs
from training.easy_deals.sifting import share_won

_FRESH_SEED = 1  # the finder's seeds are near its deal numbers
_GAMES, _CLOSER_LOOK, _PLAIN_GAMES, _SHUFFLES = 50, 500, 50, 10_000
_CROWD = 30


def easy_row(variant: Variant) -> str:
    rules, numbers = variant.rules, shipped.numbers(variant.key, Level.EASY)
    dealt = np.concatenate([packs(rules, number, 1) for number in numbers])
    shares = share_won(rules, dealt, _GAMES, _FRESH_SEED)
    worst = share_won(rules, dealt[np.argsort(shares)[:20]], _CLOSER_LOOK, _FRESH_SEED + 1).min()
    usual = share_won(rules, packs(rules, 10**9, _SHUFFLES), 1, _FRESH_SEED).mean()
    random = Random(_FRESH_SEED)
    starts = (opening(numbered_deal(variant, n)) for n in random.choices(numbers, k=_PLAIN_GAMES))
    plain = sum(careless_game(start, random).view.won for start in starts) / _PLAIN_GAMES
    figures = f"{usual:.1%} | {shares.mean():.0%} | {worst:.0%} | {plain:.0%}"
    return f"| {variant.name} | {len(numbers)} | {figures} |"


def crowd_rows(*, stocked: bool) -> list[str]:
    """A real server with its default settings, asked from the moment when it listens."""
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'site.sqlite3'}"
        if stocked:
            _stock(url)
        with (
            Server.of_site(url) as server,
            httpx.Client(base_url=f"{server.address}/api/v1", timeout=120) as client,
        ):
            tokens = [client.post("/guests").json()["token"] for _ in range(_CROWD)]
            state = "Stocked" if stocked else "Cold"
            return [f"| {state} | {level} | {_ask(client, tokens, level)} |" for level in Level]


def _stock(url: str) -> None:
    """As deep as an idle server keeps it. Handing a deal out costs the same whatever its cards."""
    with closing(Site(Settings(database_url=url))) as site:
        migrate(site.database)
        for hard, depth in ((False, 15), (True, 3)):
            for number in range(1, depth + 1):
                deal_stock.put(site, Shelf(FORTY_THIEVES, FORTY_THIEVES.rules, hard), number)


def _ask(client: httpx.Client, tokens: list[str], level: Level) -> str:
    def deal(token: str) -> int:
        wanted = {"variant": FORTY_THIEVES.key, "winnable": level}
        signed = {"Authorization": f"Bearer {token}"}
        return client.post("/games", json=wanted, headers=signed).status_code

    started = monotonic()
    with ThreadPoolExecutor(len(tokens)) as at_once:
        statuses = Counter(at_once.map(deal, tokens))
    return f"{statuses[201]} of {len(tokens)} | {monotonic() - started:.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("easy", "crowd"))
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=VARIANTS, metavar="KEY")
    options = parser.parse_args()
    if options.what == "crowd":
        print(*crowd_rows(stocked=False), *crowd_rows(stocked=True), sep="\n")
    else:
        for key in options.games:
            print(easy_row(VARIANTS[key]), flush=True)


if __name__ == "__main__":
    main()

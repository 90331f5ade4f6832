"""What the length of a player's history does to the memory that its export takes."""

from functools import partial

import httpx

from benchmarks.web.meter import report
from benchmarks.web.population import VIEWER_TOKEN, one_history
from benchmarks.web.sites import running_site

_PATHS = ("/account/games.csv", "/account/export.json")


async def long_against_short(postgres: str | None, games: int = 10_000) -> None:
    long, short = (_peaks(postgres, count) for count in (games, games // 10))
    for path in _PATHS:
        (memory, seconds), (less_memory, _) = long[path], short[path]
        ratio = memory / less_memory
        figure = f"{memory:.0f} MB / {less_memory:.0f} MB = {ratio:.2f}×, in {seconds:.1f} s of CPU"
        report(f"{path} with {games:,} games / {games // 10:,}", figure, "1.2×", ratio <= 1.2)


def _peaks(postgres: str | None, games: int) -> dict[str, tuple[float, float]]:
    """By path: the server's peak memory once it has been downloaded, and the CPU time of that."""
    found = {}
    with running_site(postgres, partial(one_history, total=games)) as site:
        client = httpx.Client(base_url=site.address, cookies={"session": VIEWER_TOKEN}, timeout=300)
        with client:
            client.get("/account").raise_for_status()
            for path in _PATHS:
                before = site.cpu_seconds()[site.pid]
                assert client.get(path).raise_for_status().text.count("forty-thieves") >= games
                found[path] = site.peak_megabytes(), site.cpu_seconds()[site.pid] - before
    return found

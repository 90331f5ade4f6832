"""What a million stored games do to a move, and to the pages that count them."""

from functools import partial

from benchmarks.web.browser import Browser
from benchmarks.web.friends import CLUB, big_match, populate_with_friends
from benchmarks.web.lines import coached_lines
from benchmarks.web.meter import Meter, compare
from benchmarks.web.moves import play_lines
from benchmarks.web.population import VIEWER_TOKEN
from benchmarks.web.sites import Running, running_site

_PAGES = ("/leaderboard", "/leaderboard?period=30d", "/stats", "/daily", "/clubs")
_PAGES_OF_FRIENDS = (f"/clubs/{CLUB}", "/matches/{match}")


async def large_against_small(postgres: str | None, total: int = 1_000_000) -> None:
    with running_site(postgres, partial(populate_with_friends, total=total)) as large:
        with running_site(postgres) as empty:
            await _moves(f"A move with {total:,} games / none", large, empty)
        with running_site(postgres, partial(populate_with_friends, total=total // 10)) as small:
            for path in (*_PAGES, *_PAGES_OF_FRIENDS):
                await _page(f"{path} with {total:,} games / {total // 10:,}", path, large, small)


async def _moves(what: str, *sites: Running) -> None:
    lines = coached_lines()
    for site in sites:
        await play_lines(Meter(site), lines[:2])
    large, empty = meters = [Meter(site) for site in sites]
    for line in lines:
        for meter in meters:
            await play_lines(meter, [line])
    compare(what, large, empty, 1.3)


async def _page(what: str, path: str, *sites: Running) -> None:
    browsers = [Browser(site.address, VIEWER_TOKEN) for site in sites]
    paths = [path.format(match=site.database and big_match(site.database)) for site in sites]
    for browser, own_path in zip(browsers, paths, strict=True):
        await _look(browser, own_path, times=10)
    large, small = meters = [Meter(site) for site in sites]
    for _ in range(20):
        for meter, browser, own_path in zip(meters, browsers, paths, strict=True):
            await meter.add(5, _look(browser, own_path, times=5))
    compare(what, large, small, 2)


async def _look(browser: Browser, path: str, times: int) -> None:
    for _ in range(times):
        await browser.get(path)

"""What a player's own long history does to their pages, and to the move that ends a game."""

from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.web.browser import Browser, OpenGame
from benchmarks.web.meter import Meter, compare
from benchmarks.web.population import VIEWER_TOKEN, mixed_history, one_move_from_a_ranked_win
from benchmarks.web.sites import running_site

_LONG, _SHORT = 10_000, 1_000
_PAGES = ("/stats", "/history", "/daily", "/", "/players/player%201")
_TURNS = 15

Turn = Callable[[Meter, Browser], Awaitable[None]]


async def long_against_short(postgres: str | None) -> None:
    with (
        running_site(postgres, partial(mixed_history, total=_LONG)) as long,
        running_site(postgres, partial(mixed_history, total=_SHORT)) as short,
    ):
        sites = long, short
        browsers = [Browser(site.address, VIEWER_TOKEN) for site in sites]
        for total, site, browser in zip((_LONG, _SHORT), sites, browsers, strict=True):
            await browser.get("/history")  # so that the server's own first work is not counted
            await (first := Meter(site)).add(1, browser.get("/stats"))
            print(f"The first count of {total:,} games: {first}")

        turns: dict[str, Turn] = {path: partial(_look, path) for path in _PAGES}
        turns |= {"The end screen": _end_screen, "A resignation": _resign, "A ranked win": _win}
        for what, turn in turns.items():
            meters = [Meter(site) for site in sites]
            for site, browser in zip(sites, browsers, strict=True):
                await turn(Meter(site), browser)
            for _ in range(_TURNS):
                for meter, browser in zip(meters, browsers, strict=True):
                    await turn(meter, browser)
            compare(
                f"{what} with {_LONG:,} games of one's own / {_SHORT:,}", meters[0], meters[1], 2
            )


async def _look(path: str, meter: Meter, browser: Browser) -> None:
    async def five_times() -> None:
        for _ in range(5):
            await browser.get(path)

    await meter.add(5, five_times())


async def _begun(browser: Browser) -> OpenGame:
    game = await browser.deal()
    await browser.play(game, move="d")
    return game


async def _end_screen(meter: Meter, browser: Browser) -> None:
    game = await _begun(browser)
    await browser.play(game, move="resign")
    await _look(f"/games/{game.id}", meter, browser)


async def _resign(meter: Meter, browser: Browser) -> None:
    for _ in range(4):
        await meter.add(1, browser.play(await _begun(browser), move="resign"))


async def _win(meter: Meter, browser: Browser) -> None:
    """The one ending that also recounts the player's rows of the leaderboard."""
    assert meter.server.database
    game_id, last_move = one_move_from_a_ranked_win(meter.server.database)
    await meter.add(1, browser.play(OpenGame(game_id, 1), move=last_move))

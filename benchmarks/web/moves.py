"""What a move costs: against an empty route, and late in a very long game."""

import asyncio
import sys
from collections.abc import Sequence
from statistics import mean

from app.engine.deals import numbered_deal
from app.engine.game import Game
from app.engine.legal import legal_moves
from app.engine.moves import Move, Stock
from app.engine.position import apply
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.writer import record_text
from benchmarks.web.browser import Browser, OpenGame
from benchmarks.web.lines import Line, coached_line, coached_lines
from benchmarks.web.meter import Meter, compare, report
from benchmarks.web.servers import Server
from benchmarks.web.sites import Running, running_site


async def against_empty_route(postgres: str | None) -> None:
    lines = coached_lines()
    with (
        running_site(postgres) as site,
        Server([sys.executable, "-m", "benchmarks.web.empty"]) as bare,
    ):
        yardstick = Running(bare.address, bare.process.pid)
        await play_lines(Meter(site), lines[:2])
        await _call_empty(Meter(yardstick), lines[:2])
        for at_once in (1, 16):
            moves, empties = Meter(site), Meter(yardstick)
            for start in range(0, len(lines), at_once):
                await play_lines(moves, lines[start : start + at_once])
                await _call_empty(empties, lines[start : start + at_once])
            compare(f"{moves.requests:,} moves, {at_once} at a time / empty", moves, empties, 20)
        await _weigh_boards(site)


async def _weigh_boards(site: Running) -> None:
    browser = Browser(site.address)
    for variant in VARIANTS.values():
        game = await browser.deal(variant.key, deal="1")
        for move in coached_line(variant, 1).moves:
            await browser.play(game, move=move)
    figure = f"mean {mean(browser.sizes):,.0f} bytes, largest {max(browser.sizes):,}"
    report("Boards of all ten games, compressed", figure, "3,000", max(browser.sizes) <= 3000)


async def play_lines(meter: Meter, lines: Sequence[Line]) -> None:
    """Plays the games at the same time, each as a new guest."""

    async def play(browser: Browser, game: OpenGame, line: Line) -> None:
        for move in line.moves:
            await browser.play(game, move=move)
        browser.close()

    browsers = [Browser(meter.server.address) for _ in lines]
    games = [await each.deal(deal=line.number) for each, line in zip(browsers, lines, strict=True)]
    count = sum(len(line.moves) for line in lines)
    await meter.add(count, asyncio.gather(*map(play, browsers, games, lines)))


async def _call_empty(meter: Meter, lines: Sequence[Line]) -> None:
    async def call(browser: Browser, line: Line) -> None:
        for version, move in enumerate(line.moves):
            await browser.post("/empty", version=str(version), move=move)
        browser.close()

    browsers = [Browser(meter.server.address) for _ in lines]
    for browser in browsers:
        await browser.post("/empty")
    count = sum(len(line.moves) for line in lines)
    await meter.add(count, asyncio.gather(*map(call, browsers, lines)))


async def late_against_early(postgres: str | None) -> None:
    """Both games stand in one position; the long one got there by moving a card to and fro."""
    game, opening, there, back = _shuttle()
    with running_site(postgres) as site:
        meters = {(n, move): Meter(site) for n in (10, 1000) for move in (str(there), "undo")}
        for _ in range(6):
            tables = {}
            for length in (10, 1000):
                record = record_text(game.deal, opening + [there, back] * ((length - 10) // 2))
                browser = Browser(site.address)
                tables[length] = browser, [await browser.deal(layout=record) for _ in range(40)]
            for _ in range(8):
                for (length, move), meter in meters.items():
                    await meter.add(40, _play_in_each(*tables[length], move))
        for what, move in (("A move", str(there)), ("An undo", "undo")):
            compare(f"{what} at move 1,000 / 10", meters[1000, move], meters[10, move], 1.3)


async def _play_in_each(browser: Browser, games: list[OpenGame], move: str) -> None:
    for game in games:
        await browser.play(game, move=move)


def _shuttle() -> tuple[Game, list[Move], Move, Move]:
    """A game after ten draws, and two moves that leave it as it was."""
    for number in range(1, 1000):
        game = Game.start(numbered_deal(FORTY_THIEVES, number))
        for _ in range(10):
            game = game.play(Stock.DRAW)
        for there in legal_moves(game.view):
            moved = game.play(there, auto_play=True)
            for back in legal_moves(moved.view):
                if apply(moved.position, back) == game.position:
                    return game, game.line, there, back
    raise LookupError("No deal has a card that can go to and fro.")

"""What a move costs: against an empty route, in a match, and late in a very long game."""

import asyncio
import random
import sys
from collections.abc import Sequence
from statistics import mean

from app.domain.matches import MOST_DEALS
from app.engine.deals import numbered_deal
from app.engine.game import Game
from app.engine.legal import legal_moves
from app.engine.moves import Move
from app.engine.position import Position, apply
from app.engine.rules import Build, Rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.writer import record_text
from benchmarks.web.browser import Browser, OpenGame
from benchmarks.web.lines import Line, coached_line, coached_lines
from benchmarks.web.meter import Meter, compare, report
from benchmarks.web.servers import Server
from benchmarks.web.sites import Running, running_site

_ROOMY_DEAL = 24  # many of its cards can go to and fro
_DRAWS = 40


async def against_empty_route(postgres: str | None) -> None:
    lines, target = coached_lines(), 15 if postgres else 10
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
            compare(
                f"{moves.requests:,} moves, {at_once} at a time / empty", moves, empties, target
            )
        await _match_against_practice(site)
        await _weigh_boards(site)


async def _match_against_practice(site: Running) -> None:
    """A match's deals are secret, so there is no line to follow: both sides only draw."""
    in_match, in_practice = Meter(site), Meter(site)
    for player in range(3):
        browser = Browser(site.address)
        await browser.register(f"Player {player}")
        match = await browser.make_match(MOST_DEALS)
        for _ in range(MOST_DEALS):
            for meter, options in (
                (in_match, {"mode": "match", "match": match}),
                (in_practice, {}),
            ):
                game = await browser.deal(**options)
                await meter.add(_DRAWS, _play_in_each(browser, [game] * _DRAWS, "d"))
                await browser.play(game, move="resign")
    compare("A draw in a match / in practice", in_match, in_practice, 1.1)


async def _weigh_boards(site: Running) -> None:
    sizes: list[int] = []
    for variant in VARIANTS.values():
        browser = Browser(site.address)  # one guest would run into the limit on moves
        game = await browser.deal(variant.key, deal="1")
        for move in coached_line(variant, 1).moves:
            await browser.play(game, move=move)
        sizes += browser.sizes
    figure = f"mean {mean(sizes):,.0f} bytes, largest {max(sizes):,}"
    report("Boards of all ten games, compressed", figure, "3,000", max(sizes) <= 3000)


async def play_lines(meter: Meter, lines: Sequence[Line], language: str = "en-GB") -> None:
    """Plays the games at the same time, each as a new guest."""

    async def play(browser: Browser, game: OpenGame, line: Line) -> None:
        for move in line.moves:
            await browser.play(game, move=move)
        browser.close()

    browsers = [Browser(meter.server.address, language=language) for _ in lines]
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
    """Both games stand in one position; the long one has wandered off and come back to it."""
    game = Game.from_log(
        numbered_deal(FORTY_THIEVES, _ROOMY_DEAL, Rules(build=Build.ANY)), "d " * 10
    )
    lines = {10: game.line, 1000: game.line + _there_and_back(game.position, 990)}
    with running_site(postgres) as site:
        meters = {(length, move): Meter(site) for length in lines for move in ("d", "undo")}
        for _ in range(6):
            tables = {}
            for length, line in lines.items():
                browser, record = Browser(site.address), record_text(game.deal, line)
                tables[length] = browser, [await browser.deal(layout=record) for _ in range(40)]
            for _ in range(8):
                for (length, move), meter in meters.items():
                    await meter.add(40, _play_in_each(*tables[length], move))
        for what, move in (("A move", "d"), ("An undo", "undo")):
            compare(f"{what} at move 1,000 / 10", meters[1000, move], meters[10, move], 1.3)


async def _play_in_each(browser: Browser, games: list[OpenGame], move: str) -> None:
    for game in games:
        await browser.play(game, move=move)


def _there_and_back(position: Position, length: int) -> list[Move]:
    """Random moves, and then their opposites. One move repeated would compress to nothing."""
    chance, pairs = random.Random(40), []
    for _ in range(length // 2):
        pairs.append(chance.choice(_reversible_moves(position)))
        position = apply(position, pairs[-1][0])
    return [there for there, _ in pairs] + [back for _, back in reversed(pairs)]


def _reversible_moves(position: Position) -> list[tuple[Move, Move]]:
    moved = {move: apply(position, move) for move in legal_moves(position.view)}
    return [
        (there, back)
        for there, after in moved.items()
        for back in legal_moves(after.view)
        if apply(after, back) == position
    ]

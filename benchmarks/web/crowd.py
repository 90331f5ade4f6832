"""Many players at once, each making a move a second and now and then asking for a hint."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import quantiles

from benchmarks.web.browser import Browser, RefusalError
from benchmarks.web.lines import coached_lines
from benchmarks.web.meter import Meter, report
from benchmarks.web.sites import running_site

_HINT_CHANCE = 1 / 25  # after each move


@dataclass(slots=True)
class _Tally:
    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)


async def crowd(postgres: str | None, players: int = 500, seconds: int = 60) -> None:
    tally = _Tally()
    coached_lines()
    with running_site(postgres) as site:
        seats = [await _sit_down(site.address, number) for number in range(players)]
        await _wait_for_solver(site.address)
        start, meter = time.monotonic() + 1, Meter(site)
        playing = asyncio.gather(*(seat.play(start, seconds, tally) for seat in seats))
        await meter.add(players * seconds, playing)
        errors = tally.errors.total()
        report(f"{players} players, {seconds} s", f"{errors} errors", "0", not errors)
        for error, count in tally.errors.most_common(3):
            print(f"  {count} × {error}")
        print(f"  moves: {_spread(tally.moves)}\n  hints: {_spread(tally.hints)}")
        print(f"  CPU, hints and deals included: {meter} a move")
        await asyncio.gather(
            *(seat.browser.register(f"No. {n}") for n, seat in enumerate(seats[:20]))
        )
        peak = site.peak_megabytes()
        report(
            "The worker's peak memory, after 20 register at once",
            f"{peak:.0f} MB",
            "150",
            peak <= 150,
        )


class _Seat:
    def __init__(self, address: str, number: int) -> None:
        self.browser, self.chance = Browser(address), random.Random(number)

    async def deal(self) -> None:
        line = self.chance.choice(coached_lines())
        self.game, self.to_come = await self.browser.deal(deal=line.number), line.moves[::-1]

    async def move(self) -> None:
        if not self.to_come:
            await self.deal()
        await self.browser.play(self.game, move=self.to_come[-1])
        self.to_come.pop()

    async def play(self, start: float, seconds: int, tally: _Tally) -> None:
        """A move's wait is counted from when it was due, so that a slow server cannot hide one."""
        start += self.chance.random()
        for due in (start + second for second in range(seconds)):
            await asyncio.sleep(due - time.monotonic())
            try:
                await self.move()
                tally.moves.append((moved := time.monotonic()) - due)
                if self.to_come and self.chance.random() < _HINT_CHANCE:
                    await self.browser.play(self.game, ask="hint")
                    tally.hints.append(time.monotonic() - moved)
            except (RefusalError, OSError, EOFError) as error:
                tally.errors[str(error).partition(": ")[2] or repr(error)] += 1
                self.browser.close()


async def _sit_down(address: str, number: int) -> _Seat:
    """Players are found at every stage of a game, not all at its start."""
    seat = _Seat(address, number)
    line = seat.chance.choice(coached_lines())
    made = seat.chance.randrange(len(line.moves))
    moves = " ".join(line.log.split()[:made]).replace("+", " ")
    seat.game = await seat.browser.deal(layout=f"Deal: {line.number}\nMoves: {moves}")
    seat.to_come = line.moves[made:][::-1]
    seat.browser.close()  # or it might time out while the others sit down
    return seat


async def _wait_for_solver(address: str) -> None:
    browser = Browser(address)
    game = await browser.deal()
    for _ in range(100):
        with suppress(RefusalError):
            return await browser.play(game, ask="hint")
    raise RuntimeError("The solver never warmed up.")


def _spread(waits: list[float]) -> str:
    cuts = quantiles(waits, n=100)
    p50, p99, longest = (f"{wait * 1000:,.1f} ms" for wait in (cuts[49], cuts[98], max(waits)))
    return f"{len(waits):,}, p50 {p50}, p99 {p99}, longest {longest}"

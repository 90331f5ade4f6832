"""What a move costs in each language, against the same move in English."""

from app.words.language import codes
from benchmarks.web.lines import coached_lines
from benchmarks.web.meter import Meter, compare
from benchmarks.web.moves import play_lines
from benchmarks.web.sites import running_site

_GAMES = 16


async def translated_against_english(postgres: str | None) -> None:
    lines = coached_lines(_GAMES)
    with running_site(postgres) as site:
        meters = {code: Meter(site) for code in codes()}
        for code in meters:
            await play_lines(Meter(site), lines[:2], code)
        for turn, line in enumerate(lines):
            await play_lines(Meter(site), [line])  # or whichever came first would fill the caches
            for code in sorted(meters, reverse=bool(turn % 2)):
                await play_lines(meters[code], [line], code)
    english = meters.pop("en")
    for code, meter in meters.items():
        compare(f"{meter.requests:,} moves in {code} / in English", meter, english, 1.1)

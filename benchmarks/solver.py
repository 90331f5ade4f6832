"""Measures the solver and the coach on one core, in CPU time. It takes over an hour."""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import reduce
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import thread_time

from app.engine.deals import numbered_deal
from app.engine.moves import Stock
from app.engine.position import Position, apply, opening
from app.engine.rules import with_house_rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.solver import coach, jobs, search
from app.solver.kernel.sweep import WON, Sweep
from app.solver.kernel.tree import Tree
from app.solver.odds import ODDS_FILE, Odds
from app.solver.results import Verdict
from app.wilson import interval
from benchmarks import solver_baseline, solver_shadowing
from training.played import coach_game

MAIN = FORTY_THIEVES.key
SOLVER_DEALS, SOLVER_SECONDS = 100, 1.0
COACH_DEALS, MAIN_COACH_DEALS = 200, 1000
HEAVY_HOUSE_RULES = (
    "decks=4 columns=16 depth=5 build=any",
    "decks=4 columns=12 depth=8 waste=any",
    "decks=4 columns=14 depth=4 redeals=unlimited",
)


def deals(key: str, count: int, house_rules: str = "") -> Iterator[Position]:
    variant = VARIANTS[key]
    rules = with_house_rules(variant.rules, house_rules)
    return (opening(numbered_deal(variant, number, rules)) for number in range(1, count + 1))


def share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.0%}–{high:.0%})"


def solver_wins(key: str, count: int, seconds: float) -> int:
    """A win counts only if it was found, shortened and replayed within the time."""
    solutions = [search.solve(position, seconds) for position in deals(key, count)]
    wins = sum(s.verdict is Verdict.WINNABLE and s.seconds <= seconds for s in solutions)
    lost = sum(s.verdict is Verdict.UNWINNABLE for s in solutions)
    longest = max(s.seconds for s in solutions)
    print(
        f"Solver, {key} 1–{count} at {seconds} s: {share(wins, count)} won, "
        f"{lost} proven lost, longest {longest:.3f} s"
    )
    return wins


def coach_wins(key: str, count: int) -> int:
    games = [coach_game(key, number) for number in range(1, count + 1)]
    wins, seconds = sum(game.won for game in games), [game.seconds for game in games]
    print(
        f"Coach, {key} 1–{count}: {share(wins, count)} won; a game takes {mean(seconds):.3f} s "
        f"on average, median {median(seconds):.3f} s, longest {max(seconds):.2f} s"
    )
    return wins


def measure_odds(keys: list[str]) -> dict[str, Odds]:
    measured = {}
    for key in keys:
        games = MAIN_COACH_DEALS if key == MAIN else COACH_DEALS
        proven = solver_wins(key, SOLVER_DEALS, SOLVER_SECONDS)
        measured[key] = Odds(SOLVER_DEALS, proven, SOLVER_SECONDS, games, coach_wins(key, games))
    print("\n| Game | Proven winnable | The coach wins |\n|---|---|---|")
    for key, odds in measured.items():
        solver = share(odds.solver_wins, odds.solver_deals)
        print(f"| {VARIANTS[key].name} | {solver} | {share(odds.coach_wins, odds.coach_deals)} |")
    return measured


def measure_quick() -> None:
    solver_wins(MAIN, 1000, 0.1)


def measure_baseline(count: int = 100, seconds: float = 0.1) -> None:
    def compiled(position: Position, seconds: float) -> tuple[bool, int]:
        sweep, deadline = Sweep.new(), thread_time() + seconds
        outcome = search.search(position, Tree.new(), sweep, lambda _: thread_time() >= deadline)
        return outcome == WON, sweep.expanded

    rates = []
    for name, solve in (("Plain Python", solver_baseline.solve), ("Compiled", compiled)):
        started = thread_time()
        results = [solve(position, seconds) for position in deals(MAIN, count)]
        rates.append(sum(expanded for _, expanded in results) / (thread_time() - started))
        wins = sum(won for won, _ in results)
        print(f"{name}, 1–{count} at {seconds} s: {wins} won, {rates[-1]:,.0f} expansions a second")
    print(f"Ratio: {rates[1] / rates[0]:.0f}×")


def measure_hints() -> None:
    others = [position for key in VARIANTS if key != MAIN for position in deals(key, 2)]
    heavy = [position for rules in HEAVY_HOUSE_RULES for position in deals(MAIN, 1, rules)]
    for name, positions in (
        (MAIN, [*deals(MAIN, 20)]),
        ("the other games", others),
        ("four-deck house rules", heavy),
    ):
        times, same = [], 0
        for start in positions:
            position = start
            while True:
                started = thread_time()
                move = coach.hint(position.view).move
                times.append(1000 * (thread_time() - started))
                if move is None:
                    break
                position = apply(position, move)
            same += position == reduce(apply, coach.play(start).moves, start)
        print(
            f"{len(times):,} hints in {name}: median {median(times):.1f} ms, 99th percentile "
            f"{quantiles(times, n=100)[-1]:.0f} ms, worst {max(times):.0f} ms. "
            f"Following them ends as the coach's game does in {same} of {len(positions)} deals"
        )


def measure_proofs(count: int = 50, seconds: float = 0.25) -> None:
    """How soon the games that the coach loses can be proven lost."""
    verdicts = {draws: Counter[Verdict]() for draws in (32, 48, 64)}
    for number, position in enumerate(deals(MAIN, count), 1):
        game = coach_game(MAIN, number)
        for move in () if game.won else game.moves:
            position = apply(position, move)
            draws = position.rules.stock_size - len(position.stock)
            if move is Stock.DRAW and draws in verdicts:
                verdicts[draws][search.solve(position, seconds).verdict] += 1
    for draws, counts in verdicts.items():
        found = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)
        print(f"Lost games after {draws} draws, at {seconds} s: {found}")


def measure_deals(count: int = 100) -> None:
    for name in ("fair", "hard"):
        started, rules = thread_time(), FORTY_THIEVES.rules
        found = sum(
            bool(jobs.first_winnable(FORTY_THIEVES, rules, [number], hard=name == "hard"))
            for number in range(1, count + 1)
        )
        each = (thread_time() - started) / found
        print(f"{found} of {MAIN} 1–{count} are {name}: {each:.2f} s to find each")


def measure_start() -> None:
    with TemporaryDirectory() as cache:
        for name in ("Compiling", "Loading from the cache"):
            print(name, end=": ", flush=True)
            code = "from benchmarks.solver import start_and_fill; start_and_fill()"
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            subprocess.run([sys.executable, "-c", code], env=environment, check=True)


def start_and_fill() -> None:
    """In a new process: the time to warm up, and the memory after searches that fill the tree."""
    started = thread_time()
    search.warm_up()
    seconds = thread_time() - started
    for house_rules in ("decks=4 columns=12 depth=8", "decks=4 columns=8 depth=8 build=alternate"):
        search.solve(next(deals(MAIN, 1, house_rules)), 6)
    print(f"{seconds:.1f} s; {_peak_megabytes()} MB at the peak of long searches")


def _peak_megabytes() -> int:
    # Linux hands a parent's peak on to its child, so this is never an underestimate.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (peak if sys.platform == "darwin" else peak * 1024) // 10**6


PARTS = {
    "start": measure_start,
    "baseline": measure_baseline,
    "quick": measure_quick,
    "hints": measure_hints,
    "proofs": measure_proofs,
    "deals": measure_deals,
    "shadowing": solver_shadowing.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*PARTS, "odds"], default=[*PARTS, "odds"])
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=[*VARIANTS], metavar="KEY")
    parser.add_argument("--write", action="store_true", help="save the odds for the rules pages")
    options = parser.parse_args()
    search.warm_up()
    for name, measure in PARTS.items():
        if name in options.only:
            measure()
    if "odds" in options.only:
        measured = {key: asdict(odds) for key, odds in measure_odds(options.games).items()}
        if options.write:
            saved = json.loads(ODDS_FILE.read_text(encoding="utf-8"))
            ODDS_FILE.write_text(json.dumps(saved | measured, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

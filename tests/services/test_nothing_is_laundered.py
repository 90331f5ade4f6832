"""No order of actions removes a ranked loss, counts a win twice, or gives a second daily attempt.

A state machine: two browsers share one account, and act at random. The machine keeps its own tally
of what each action should count for, and holds the boards to it after every step.
"""

import random
from contextlib import suppress

import pytest

from app.domain import days
from app.domain.kinds import Kind
from app.engine.variants import FORTY_THIEVES
from app.services import accounts, callers, daily, dealing, play, replays, statistics
from app.services.callers import Caller
from app.services.errors import RefusedError
from app.services.leaderboard import leaderboard
from app.store.values import Period
from tests.support import PASSWORD, winning_game

_, WINNING_MOVES = winning_game()
TRIES = ["d", "2-1 undo", "2-1 undo redo undo", "d undo", "undo", "redo", "d restart", "resign"]


class Machine:
    def __init__(self, site, clock, seed):
        self.site, self.clock, self.chance, self.name = site, clock, random.Random(seed), f"P{seed}"
        self.witness = Caller(accounts.register(site, Caller(), self.name, PASSWORD).token)
        self.browsers = [self.signed_in(Caller()), self.new_guest()]
        self.is_account = [True, False]
        self.games = []  # as they were dealt: what a tab that was left open still shows
        self.ranked, self.helped, self.won = set(), set(), set()
        self.attempts, self.guest_attempts, self.listed = {}, [{}, {}], set()

    def step(self):
        weights = {
            self.deal_ranked: 5,
            self.deal_daily: 4,
            self.try_something: 8,
            self.win: 2,
            self.deal_again: 1,
            self.sign_out_or_in: 3,
            self.wait: 1,
        }
        (action,) = self.chance.choices(list(weights), weights.values())
        browser = self.chance.randrange(2)
        print(self.name, action.__name__, browser)  # the trace of a failure
        with suppress(RefusedError):
            action(browser)

    def deal_ranked(self, browser):
        self.ranked.add(self.deal(browser, "ranked"))

    def deal_daily(self, browser):
        today = days.today(self.clock())
        attempts = self.attempts if self.is_account[browser] else self.guest_attempts[browser]
        if self.is_account[browser] and today not in attempts:
            self.listed.add(today)
        game_id = self.deal(browser, "daily")
        assert attempts.setdefault(today, game_id) == game_id

    def try_something(self, browser):
        game = self.recent() if self.chance.random() < 0.3 else self.reloaded(browser)
        confirm = self.chance.random() < 0.5
        for move in self.chance.choice(TRIES).split():
            game = self.move(browser, game, move, confirm)

    def win(self, browser):
        game = self.reloaded(browser)
        if game.moves or self.chance.random() < 0.4:
            game = self.move(browser, game, "restart", confirm=True)
        for move in WINNING_MOVES[:-1]:
            game = self.move(browser, game, move)
        won = self.move(browser, game, WINNING_MOVES[-1])
        assert won.id not in self.won
        self.won.add(won.id)
        for seen, move in ((game, WINNING_MOVES[-1]), (won, "undo"), (won, "restart")):
            with suppress(RefusedError):
                self.move(browser, seen, move, confirm=True)
                raise AssertionError(f"A won game took {move}.")

    def deal_again(self, browser):
        again = replays.deal_again(self.site, self.browsers[browser], self.recent().id)
        self.games.append(again.game)

    def sign_out_or_in(self, browser):
        if self.is_account[browser]:
            accounts.sign_out(self.site, self.browsers[browser])
            self.browsers[browser] = self.new_guest()
        else:
            self.browsers[browser] = self.signed_in(self.browsers[browser])
            self.attempts = self.guest_attempts[browser] | self.attempts
        self.guest_attempts[browser] = {}
        self.is_account[browser] = not self.is_account[browser]

    def wait(self, _):
        self.clock.advance(hours=13)

    def check_the_leaderboard(self):
        expected = (len(self.ranked), len(self.ranked & self.won - self.helped))
        for period in Period:
            own = leaderboard(self.site, self.witness, FORTY_THIEVES, period).own
            assert ((own.games, own.wins) if own else (0, 0)) == expected
        figures = statistics.statistics(self.site, self.witness).standard
        assert (figures.played, figures.won_clean) == expected

    def check_the_dailies(self):
        day = daily.overview(self.site, self.witness, FORTY_THIEVES)
        assert {when: game.id for when, game in day.attempts.items()} == self.attempts
        assert (day.own_row is not None) == (day.day in self.listed)
        assert self.kinds().count(Kind.DAILY) == len(self.attempts)

    def kinds(self):
        return [game.kind for game in statistics.history(self.site, self.witness, 1).rows]

    def signed_in(self, caller):
        return Caller(accounts.sign_in(self.site, caller, self.name, PASSWORD))

    def new_guest(self):
        return Caller(callers.new_guest(self.site, ""))

    def deal(self, browser, mode):
        request = dealing.DealRequest(FORTY_THIEVES.key, mode, confirm=self.chance.random() < 0.6)
        self.games.append(dealing.deal(self.site, self.browsers[browser], request).game)
        return self.games[-1].id

    def recent(self):
        return self.chance.choice(self.games[-3:])

    def reloaded(self, browser):
        return play.look(self.site, self.browsers[browser], self.recent().id)

    def move(self, browser, game, move, confirm=False):
        request = play.MoveRequest(move, game.version, confirm=confirm)
        after = play.move(self.site, self.browsers[browser], game.id, request)
        if move == "restart" or (move == "undo" and after.view.stock > game.view.stock):
            assert confirm or game.id in self.helped or game.terms.mode == "practice"
            self.helped.add(game.id)
        return after


@pytest.mark.only_on("sqlite")
def test_nothing_is_laundered(site, clock, rigged):
    machines = [Machine(site, clock, seed) for seed in range(10)]
    for machine in machines:
        machine.deal_ranked(browser=0)
        for _ in range(50):
            machine.step()
            machine.check_the_leaderboard()
            machine.check_the_dailies()

    # The runs prove something only if they reached the cases that matter.
    assert any(machine.ranked & machine.won - machine.helped for machine in machines)
    assert any(machine.ranked & machine.won & machine.helped for machine in machines)
    assert any(Kind.SET_ASIDE in machine.kinds() for machine in machines)

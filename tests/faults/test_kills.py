"""kill -9 under load. `pytest tests/faults/test_kills.py --kills 200` is the long form."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.clubbing import new_club
from tests.store.contents import replayed_games, run_sql


class Player:
    """Plays without a pause, and remembers everything that the server has acknowledged."""

    longest = 80  # versions

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.token = self.game = self.unanswered = None
        self.logs = {}

    def prepare(self, api):
        """Before any kill."""

    def play_until_cut_off(self, api, on_move):
        try:
            self.token = api.token = self.token or api.as_guest().token
            if self.game:
                self.catch_up(api.game(self.game))
            while True:
                self.step(api)
                on_move()
        except httpx.TransportError:
            return

    def catch_up(self, game):
        """The move that got no answer was made whole or not at all."""
        if game != self.game:
            assert self.unanswered
            assert game["version"] == self.game["version"] + 1
            self.logs[game["id"]].append(self.unanswered)
        self.game, self.unanswered = game, None

    def deal(self, api):
        self.game = api.deal(self.chance.choice(["forty-thieves", "indian", "josephine"]))
        self.logs[self.game["id"]] = []

    @property
    def in_doubt(self):
        return [self.unanswered]

    def step(self, api):
        if not self.game or not self.game["legal"] or self.game["version"] > self.longest:
            self.deal(api)
            return
        log = self.logs[self.game["id"]]
        undo = ["undo"] if log and log[-1] != "undo" else []
        self.unanswered = self.chance.choice(self.game["legal"] + undo)
        self.game = api.play(self.game, self.unanswered, confirm=True)
        log.append(self.unanswered)
        self.unanswered = None


class BatchPlayer(Player):
    """Sends moves together, and after a kill sends the same batch again without looking."""

    batch = None

    def catch_up(self, game):
        """It was played whole or not at all."""
        grown = game["version"] - self.game["version"]
        assert grown in (0, len(self.batch["moves"]) if self.batch else 0)

    def step(self, api):
        if not self.game or self.game["stock"] < 5 or self.game["version"] > self.longest:
            self.deal(api)
            return
        if not self.batch:
            moves = [self.chance.choice(self.game["legal"]), "undo", "redo", "d", "d"]
            self.batch = {"moves": moves, "id": str(self.chance.random())}
        path, version = f"/games/{self.game['id']}/batches", self.game["version"]
        answer = api.post(path, version=version, confirm=True, **self.batch).json()
        assert (answer["played"], answer["game"]["version"]) == (5, version + 5)
        self.logs[self.game["id"]] += self.batch["moves"]
        self.game, self.batch = answer["game"], None

    @property
    def in_doubt(self):
        return self.batch["moves"] if self.batch else []


class InMatches:
    """Plays match after match in a club of its own, so that each closes with its last deal.
    After a kill it asks for its deal again, as one who did not hear the answer would."""

    longest, deals = 4, 3

    def prepare(self, api):
        self.token = api.register(f"Player {self.chance.random()}").token
        self.club, self.match, self.dealt = new_club(api)["id"], None, {}
        self.resigning = None

    def deal(self, api):
        if self.game:
            self.resigning, self.game = self.game, None
        if self.resigning:
            if api.game(self.resigning)["status"] == "playing":
                api.play(self.resigning, "resign")
            self.logs[self.resigning["id"]].append("resign")
            self.resigning = None
        if not self.match or len(self.dealt[self.match]) == self.deals:
            plan = {"variant": "forty-thieves", "deals": self.deals, "hours": 24, "club": self.club}
            self.match = api.post("/matches", **plan).json()["id"]
            self.dealt[self.match] = []
        game = api.post("/games", variant="forty-thieves", mode="match", match=self.match).json()
        assert (game["version"], game["id"] in self.logs) == (0, False)
        self.game, self.logs[game["id"]] = game, []
        self.dealt[self.match].append(game["id"])

    @property
    def in_doubt(self):
        return ["resign"] if self.resigning else super().in_doubt

    def check_attempts(self, database_url):
        """One game for each deal, in order. The last may have been dealt without an answer."""
        for match, heard_of in self.dealt.items():
            query = f"SELECT match_deal, id FROM games WHERE match_id = '{match}' ORDER BY serial"
            rows = run_sql(database_url, query)
            assert [deal for deal, _ in rows] == list(range(1, len(rows) + 1))
            assert [game_id for _, game_id in rows][: len(heard_of)] == heard_of
            assert len(rows) - len(heard_of) <= (match == self.match and not self.game)


class MatchPlayer(InMatches, Player): ...


class MatchBatchPlayer(InMatches, BatchPlayer): ...


KINDS = (Player, Player, Player, BatchPlayer, BatchPlayer, MatchPlayer, MatchBatchPlayer)


def test_no_acknowledged_move_is_lost(
    start_server, player_at, cleanup, database_url, backend, pytestconfig
):
    kills, chance = pytestconfig.getoption("kills"), random.Random(9)
    players = [kind(seed) for seed, kind in enumerate(KINDS)]
    for kill in range(kills):
        server, moves = start_server(), threading.Semaphore(0)
        if kill == 0:
            for each in players:
                each.prepare(player_at(server))
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [
                pool.submit(each.play_until_cut_off, player_at(server, each.token), moves.release)
                for each in players
            ]
            under_load = all(moves.acquire(timeout=30) for _ in range(chance.randrange(60, 200)))
            server.process.kill()
        for each in playing:
            each.result()
        assert under_load
        cleanup.close()  # or a long run would use up its open files

    stored = replayed_games(database_url)
    for player in players:
        for game_id, acknowledged in player.logs.items():
            assert stored[game_id][1] in (acknowledged, [*acknowledged, *player.in_doubt])
        if isinstance(player, InMatches):
            player.check_attempts(database_url)
    if backend == "sqlite":
        assert run_sql(database_url, "PRAGMA integrity_check") == [("ok",)]
    moves = sum(len(log) for player in players for log in player.logs.values())
    dealt = run_sql(database_url, "SELECT count(*) FROM games WHERE match_id IS NOT NULL")[0][0]
    assert dealt
    print(
        f"{kills} kills on {backend}: {moves} moves kept, "
        f"{len(stored)} games replayed, {dealt} of them in matches"
    )

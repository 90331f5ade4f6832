"""kill -9 under load. `pytest tests/faults/test_kills.py --kills 50` is the long form."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.store.contents import replayed_games, run_sql

PLAYERS = 6


class Player:
    """Plays without a pause, and remembers everything that the server has acknowledged."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.token = self.game = self.unanswered = None
        self.logs = {}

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
        if not self.game or not self.game["legal"] or self.game["version"] > 80:
            self.deal(api)
            return
        log = self.logs[self.game["id"]]
        undo = ["undo"] if log and log[-1] != "undo" else []
        self.unanswered = self.chance.choice(self.game["legal"] + undo)
        self.game = api.play(self.game, self.unanswered)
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
        if not self.game or self.game["stock"] < 5:
            self.deal(api)
            return
        if not self.batch:
            moves = [self.chance.choice(self.game["legal"]), "undo", "redo", "d", "d"]
            self.batch = {"moves": moves, "id": str(self.chance.random())}
        path, version = f"/games/{self.game['id']}/batches", self.game["version"]
        answer = api.post(path, version=version, **self.batch).json()
        assert (answer["played"], answer["game"]["version"]) == (5, version + 5)
        self.logs[self.game["id"]] += self.batch["moves"]
        self.game, self.batch = answer["game"], None

    @property
    def in_doubt(self):
        return self.batch["moves"] if self.batch else []


def test_no_acknowledged_move_is_lost(start_server, player_at, database_url, backend, pytestconfig):
    kills, chance = pytestconfig.getoption("kills"), random.Random(9)
    players = [(BatchPlayer if seed % 3 == 2 else Player)(seed) for seed in range(PLAYERS)]
    for _ in range(kills):
        server, moves = start_server(), threading.Semaphore(0)
        with ThreadPoolExecutor(PLAYERS) as pool:
            playing = [
                pool.submit(each.play_until_cut_off, player_at(server, each.token), moves.release)
                for each in players
            ]
            under_load = all(moves.acquire(timeout=30) for _ in range(chance.randrange(60, 200)))
            server.process.kill()
        for each in playing:
            each.result()
        assert under_load

    stored = replayed_games(database_url)
    for player in players:
        for game_id, acknowledged in player.logs.items():
            assert stored[game_id][1] in (acknowledged, [*acknowledged, *player.in_doubt])
    if backend == "sqlite":
        assert run_sql(database_url, "PRAGMA integrity_check") == [("ok",)]
    moves = sum(len(log) for player in players for log in player.logs.values())
    print(f"{kills} kills on {backend}: {moves} moves kept, {len(stored)} games replayed")

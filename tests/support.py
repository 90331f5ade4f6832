"""Shorthand for tests: a clock, a player of the API, winning records, and boards drawn as text."""

import html
import re
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

from app.engine.cards import SUITS, Card, dealt_card, parse_card
from app.engine.position import Position
from app.engine.reader import read_record
from app.engine.rules import Rules, with_house_rules
from app.services import play
from app.services.callers import Caller

WINS = Path(__file__).parent / "fixtures" / "wins"
PASSWORD = "correct horse"
# House rules for a game that any coach wins, and in a moment.
EASY_RULES = "decks=1 columns=16 depth=1 runs=yes"


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 10, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)


@cache
def _recorded(file):
    return read_record(file.read_bytes()).game


def winning_game(variant="forty-thieves"):
    """The deal number, as text, and the moves that win it."""
    game = _recorded(WINS / f"{variant}.txt")
    return str(game.deal.number), [str(move) for move in game.line]


def coachs_win():
    """Other moves that win that deal of Forty Thieves: those of an earlier coach."""
    return [str(move) for move in _recorded(WINS.with_name("coach-win.txt")).line]


def board(*columns, home="", waste="", stock="", rules="", redeals=0):
    """A position drawn as text: board("<KD> 9S 8S", "", home="3H AH", waste="2C").

    `home` lists the top card of each begun foundation. The pack need not be complete.
    """
    chosen = with_house_rules(Rules(), rules)
    ids = count()

    def pile(words):
        return tuple(dealt_card(str(parse_card(word.strip("<>"))), next(ids)) for word in words)

    foundations = []
    for suit in SUITS:
        ranks = sorted(card.rank for card in map(parse_card, home.split()) if card.suit == suit)
        for top in [*reversed(ranks), *[0] * chosen.decks][: chosen.decks]:
            foundations.append(pile(str(Card(rank, suit)) for rank in range(1, top + 1)))
    return Position(
        chosen,
        columns=tuple(pile(w for w in column.split() if w[0] != "<") for column in columns),
        face_down=tuple(pile(w for w in column.split() if w[0] == "<") for column in columns),
        foundations=tuple(foundations),
        waste=pile(waste.split()),
        stock=pile(stock.split()),
        redeals=redeals,
    )


@cache
def listed_codes():
    """The statuses of each error code, by the manual."""
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")
    return {
        code: [int(status) for status in statuses.split(",")]
        for statuses, codes in re.findall(r"^\| (\d[\d, ]+) \| (.*?) \|", manual, re.M)
        for code in re.findall("`(.*?)`", codes)
    }


def refused(response, status):
    """The detail of a problem, having checked that it is one, and is as the manual lists it."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    assert status in listed_codes()[response.json()["code"]], response.text
    return response.json()["detail"]


def text_of(response):
    """The words of a page, with one space wherever there was markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class Api:
    """One player's use of the JSON API. Their client also carries the cookie, for the pages."""

    def __init__(self, client):
        self.client = client
        self.token = None

    def get(self, path, **query):
        return self.client.get(f"/api/v1{path}", params=query, headers=self._headers())

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", json=body, headers=self._headers())

    def as_guest(self):
        return self._take_token(self.post("/guests"), 201)

    def register(self, name, password=PASSWORD):
        return self._take_token(self.post("/accounts", name=name, password=password), 201)

    def sign_in(self, name, password=PASSWORD):
        return self._take_token(self.post("/logins", name=name, password=password), 200)

    def deal(self, variant="forty-thieves", **options):
        response = self.post("/games", variant=variant, **options)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def game(self, game):
        return self.get(f"/games/{game['id']}").json()

    def try_move(self, game, move, **options):
        return self.post(
            f"/games/{game['id']}/moves", move=move, version=game["version"], **options
        )

    def play(self, game, *moves, **options):
        for move in moves:
            response = self.try_move(game, move, **options)
            assert response.status_code == 200, response.text
            game = response.json()
        return game

    def _headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def _take_token(self, response, status):
        assert response.status_code == status, response.text
        self.token = response.json()["token"]
        self.client.cookies.clear()
        self.client.cookies.set("session", self.token, domain=self.client.base_url.host)
        return self


class Stagehand(Api):
    """Plays all but the last of its moves without HTTP, which takes a seventh of the time."""

    def __init__(self, client, site):
        super().__init__(client)
        self._site = site

    def play(self, game, *moves, **options):
        for move in moves[:-1]:
            request = play.MoveRequest(move, game["version"], **options)
            after = play.move(self._site, Caller(self.token), game["id"], request)
            game = {"id": after.id, "version": after.version}
        return super().play(game, *moves[-1:], **options)

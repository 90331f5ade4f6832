"""Shorthand for tests of matches. With `rigged`, every deal is the one whose win is on record."""

from app.engine.deals import numbered_deal
from app.engine.game import Game
from app.engine.moves import parse_action
from app.engine.variants import FORTY_THIEVES
from tests.support import winning_game


def new_match(player, deals=2, hours=24, variant="forty-thieves", **options):
    response = player.post("/matches", variant=variant, deals=deals, hours=hours, **options)
    assert response.status_code == 201, response.text
    return response.json()


def try_deal(player, match):
    return player.post("/games", variant=match["variant"], mode="match", match=match["id"])


def deal_in(player, match):
    return player.deal(match["variant"], mode="match", match=match["id"])


def moves_to(home):
    """The recorded win, as far as so many cards home."""
    number, moves = winning_game()
    game = Game.start(numbered_deal(FORTY_THIEVES, int(number)))
    while game.view.home < home:
        game = game.play(parse_action(moves[game.moves]))
    return moves[: game.moves]


def finish_deal(player, match, home=0):
    """Plays the next deal until so many cards are home, and resigns unless that wins."""
    return player.play(deal_in(player, match), *moves_to(home), *["resign"] * (home < 104))


def seen_by(player, match):
    response = player.get(f"/matches/{match['id']}")
    assert response.status_code == 200, response.text
    return response.json()


def table_of(player, match):
    rows = seen_by(player, match)["standings"]
    return [(row["name"], row["played"], row["points"], row["home"]) for row in rows]

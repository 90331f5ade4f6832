"""Reviews made by hand, so that a test of their pages costs no search."""

from dataclasses import replace

from app.engine.moves import parse_move
from app.services.reviews import storing, work
from app.solver.review.report import Cause, Choice, Mistake, Point, Review
from app.store import games, reviews
from app.store.values import ReviewRow


def line(text):
    return tuple(map(parse_move, text.split()))


# In deal 2, the 9♠ could have gone on the 10♠, which frees the A♦.
DRAWS = ["d"] * 6
MISSED_ACE = Mistake(2, line("d"), line("2-1 2-f d"), chance=0.12, better_chance=0.34)
FLAWLESS = Review(
    chances=(
        Point(0, 0.31, Cause.DEAL),
        *(Point(move, 0.304 - move / 20, Cause.CARDS) for move in range(1, 7)),
    ),
    choices=tuple(Choice(move, move + 1, loss=0) for move in range(6)),
    judged=True,
    complete=True,
    progress=1,
)
ONE_MOMENT = replace(FLAWLESS, mistakes=(MISSED_ACE,))


def keep_review(site, game, review):
    with site.write() as connection:
        key = work.subject_of(games.by_id(connection, game["id"])).key
        row = reviews.find(connection, key) or ReviewRow(key, 0, "")
        reviews.claim(connection, row, site.now(), site.now())
        reviews.release(connection, row, storing.written(review))
    return game


def with_a_moment(site, player, **options):
    """A resigned game of deal 2, and its review."""
    game = player.play(player.deal(**options or {"deal": "2"}), *DRAWS, "resign")
    return keep_review(site, game, ONE_MOMENT)


def finished_review(player, game):
    for _ in range(120):
        answer = player.get(f"/games/{game['id']}/review")
        assert answer.status_code == 200, answer.text
        if answer.json()["complete"]:
            return answer.json()
    raise AssertionError("The review never finished.")

"""History, help, automatic moves and the end of a game."""

import pytest

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError
from app.engine.game import Best, Game, Status
from app.engine.moves import parse_action
from app.engine.progress import is_stuck
from app.engine.variants import FORTY_THIEVES
from tests.support import board

DEAL = numbered_deal(FORTY_THIEVES, 1)
NEARLY_ALL = "KC KC KS KS KH KH"


def game_at(*columns, **more):
    position = board(*columns, **more)
    return Game(DEAL, position, Best(position.view.home, 0))


def play(game, *actions, **automatic):
    for action in actions:
        game = game.play(parse_action(action), **automatic)
    return game


def line(game):
    return " ".join(map(str, game.line))


def test_a_shortcut_counts_as_its_single_moves_and_is_undone_in_one_step():
    start = game_at("KD 8S 7S", "9S", "")
    game = play(start, "1-2x2")
    assert (line(game), game.moves) == ("1-3 1-2 3-2", 3)
    assert play(game, "undo").position == start.position


def test_a_new_move_ends_what_could_be_redone():
    game = play(game_at("8S", "9S", "9S"), "1-2", "undo", "1-3")
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        play(game, "redo")


@pytest.mark.parametrize(
    ("actions", "assisted"),
    [
        ("1-2 undo", False),
        ("d w-f undo", False),
        ("d undo", True),
        ("d undo redo", True),
        ("3-2 undo", True),
        ("1-2 restart", True),
        ("d r undo", False),
        ("d r d undo", False),
    ],
)
def test_only_going_back_past_a_first_sight_is_help(actions, assisted):
    game = game_at("8S", "9S", "<2C> 8S", stock="AH", rules="redeals=1")
    assert play(game, *actions.split()).assisted is assisted


def test_the_best_is_the_most_cards_ever_home_before_help():
    game = play(game_at("2H AH", "8S", "9S", "", stock="3H"), "2-3", "undo", "1-f", "1-f", "2H-4")
    assert game.best == Best(home=2, moves=2)
    assert play(game.helped(), "4-f", "d", "w-f").best == Best(home=2, moves=2)


def test_auto_play_leaves_the_choice_between_twins_to_the_player():
    game = game_at("2H", "2H", home="AH", stock="9C")
    assert line(play(game, "d", auto_play=True)) == "d"
    game = game_at("2H", "2H", home="AH AH", stock="9C")
    assert line(play(game, "d", auto_play=True)) == "d 1-f 2-f"


def test_a_card_is_not_safe_while_another_could_be_built_on_it():
    game = game_at("3H", home="2H 2H 2C 2C 2S AS", stock="2S", rules="build=alternate")
    assert line(play(game, "d", auto_play=True)) == "d"
    assert line(play(game, "d", "w-f", auto_play=True)) == "d w-f 1-f"


def test_auto_play_never_uncovers_a_face_down_card_but_collect_does():
    game = game_at("<9C> AH", stock="9D")
    assert line(play(game, "d", auto_play=True)) == "d"
    assert line(play(game, "collect")) == "1-f"


def test_automatic_moves_are_undone_with_their_cause():
    start = game_at("AH 8S", "9S")
    game = play(start, "1-2", auto_play=True)
    assert line(game) == "1-2 1-f"
    assert play(game, "undo", auto_play=True).position == start.position


def test_a_card_taken_down_stays_down():
    game = game_at("6S", home="5S 4S", stock="9C 9D")
    assert line(play(game, "5S-1", "d", "d", auto_play=True)) == "5S-1 d d"


def test_a_card_stays_down_when_its_automatic_move_is_undone():
    game = play(game_at("AH", "8S", "9S", stock="9C"), "2-3", "undo", "d", auto_play=True)
    assert line(game) == "d"


def test_finish_chooses_rightly_between_twins():
    # Only the jack in column 2 frees the ten that the other jack needs.
    game = game_at("KD QD JD", "KD QD TD JD", home=f"{NEARLY_ALL} TD 9D")
    assert play(game, "finish").status is Status.WON


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (game_at("<KD> KD", home=f"{NEARLY_ALL} QD QD"), "unseen"),
        (game_at("KD", stock="KD", home=f"{NEARLY_ALL} QD QD"), "unseen"),
        (game_at("QD KD", "QD KD", home=f"{NEARLY_ALL} JD JD"), "cannot go straight home"),
    ],
)
def test_finish_says_why_it_cannot(game, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(game, "finish")


@pytest.mark.parametrize(
    "action", ["KD-2", "undo", "redo", "restart", "resign", "collect", "finish"]
)
@pytest.mark.parametrize("ending", ["1-f", "resign"])
def test_a_finished_game_is_final(ending, action):
    game = play(game_at("KD", "", home=f"{NEARLY_ALL} KD QD"), ending)
    with pytest.raises(IllegalMoveError, match="This game is over"):
        play(game, action)


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (board("9C KS", "", "5D"), False),
        (board("9C 5H 4H", "JD 5H"), True),
        (board("9C 5H 4H", "JD 5H", stock="9D"), False),
        (board("9C 4H", "JD 5H"), False),
        (board("9C 5H 4H", "JD 5H", home="3H"), False),
        (board("9C 6S", "JD", home="4S", waste="KH"), True),
        (board("9C 6S", "JD", home="5S", waste="KH"), False),
        (board("9C KS", "JD", waste="TD 4C"), True),
        (board("9C KS", "JD", waste="TD 4C", rules="redeals=1"), False),
        (board("9C KS", "JD", waste="2D 4C", rules="redeals=unlimited"), True),
    ],
)
def test_a_game_is_stuck_when_only_shuffling_is_left(position, stuck):
    assert is_stuck(position) is stuck

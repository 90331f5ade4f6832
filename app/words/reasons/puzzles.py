"""The goals of puzzles and of mistakes that come back, and what is said of a wrong move."""

from app.domain.puzzles import goals
from app.domain.puzzles.faults import Fault, ObviousButWrong, WrongTurn
from app.reason import N_
from app.words.sentences import ByField, Plural, word

word(
    {
        goals.WinPuzzle: N_("Win from here."),
        goals.SpacePuzzle: N_("Empty a column, without drawing."),
        goals.HomePuzzle: Plural(
            "Send %(count)s card home, without drawing.",
            "Send %(count)s cards home, without drawing.",
        ),
        goals.BetterTurn: N_("Make the best of this turn, up to the next new card."),
        goals.BetterEnding: N_("Win from here."),
        goals.SameAsBefore: N_("That is where you stopped in the game. There is something better."),
        ObviousButWrong: N_("It is the obvious move, and it fails. %(why)s"),
        WrongTurn: ByField(
            "fault",
            {
                Fault.TWIN_GOES_HOME: N_(
                    "The other %(card)s has a better use for that foundation."
                ),
                Fault.HOLDS_A_CARD: N_(
                    "The %(card)s is more use in play, where it can hold the %(other)s."
                ),
                Fault.TWIN_GOES_THERE: N_(
                    "The other %(card)s has a better use for the place on the %(other)s."
                ),
                Fault.COVERS: N_("The %(card)s covers the %(other)s, which you will want to move."),
                Fault.FILLS_SPACE: N_(
                    "There is a better use for an empty column than the %(card)s."
                ),
                Fault.TOO_SOON: N_("The %(card)s can go there, but something else comes first."),
                Fault.UNTOLD: N_("After that move, no way to the goal is left."),
            },
        ),
    }
)

"""The goals of puzzles and of mistakes that come back, and what is said of a wrong move."""

from app.domain.puzzles import goals
from app.domain.puzzles.faults import Fault, ObviousButWrong, WrongTurn
from app.domain.puzzles.gains import FellShort, Gain, LeftWorse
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
        goals.BetterTurn: ByField(
            "gain",
            {
                Gain.TURN_UP: N_("Find the best way to turn up a face-down card."),
                Gain.SPACES: Plural(
                    "End with %(count)s empty column, and the other cards well placed.",
                    "End with %(count)s empty columns, and the other cards well placed.",
                ),
                Gain.HOME: Plural(
                    "Send %(count)s card home, and leave the others well placed.",
                    "Send %(count)s cards home, and leave the others well placed.",
                ),
                Gain.WASTE: Plural(
                    "Play %(count)s card from the waste, and leave the others well placed.",
                    "Play %(count)s cards from the waste, and leave the others well placed.",
                ),
                Gain.HOLDING_BACK: N_("Make only the moves that help. Not all of them do."),
                Gain.ORDER: N_("Leave the columns in better order than you did in the game."),
            },
        ),
        FellShort: ByField(
            "gain",
            {
                Gain.TURN_UP: N_("There is a way to turn up a face-down card before you draw."),
                Gain.SPACES: Plural(
                    "You can end with %(count)s empty column. You had %(reached)s.",
                    "You can end with %(count)s empty columns. You had %(reached)s.",
                ),
                Gain.HOME: Plural(
                    "You can send %(count)s card home. You sent %(reached)s.",
                    "You can send %(count)s cards home. You sent %(reached)s.",
                ),
                Gain.WASTE: Plural(
                    "You can play %(count)s card from the waste. You played %(reached)s.",
                    "You can play %(count)s cards from the waste. You played %(reached)s.",
                ),
            },
        ),
        LeftWorse: ByField(
            "gain",
            {
                Gain.TURN_UP: N_("A card turned up, but the others could be better placed."),
                Gain.SPACES: N_(
                    "You have enough empty columns, but the cards could be better placed."
                ),
                Gain.HOME: N_("Enough cards went home, but the others could be better placed."),
                Gain.WASTE: N_(
                    "Enough cards left the waste, but the others could be better placed."
                ),
                Gain.HOLDING_BACK: N_(
                    "Make fewer moves than you did in the game. Ask what each one gains."
                ),
                Gain.ORDER: N_(
                    "You need not send more cards home than you did in the game. "
                    "Look at which cards you could leave uncovered."
                ),
            },
        ),
        goals.BetterEnding: N_("Win from here."),
        goals.SameAsBefore: N_("That is where you stopped in the game. There is something better."),
        ObviousButWrong: N_("That is the obvious move, but it does not work. %(why)s"),
        WrongTurn: ByField(
            "fault",
            {
                Fault.TWIN_GOES_HOME: N_("It is better to send the other %(card)s home."),
                Fault.HOLDS_A_CARD: N_("Keep the %(card)s in play, as a place for the %(other)s."),
                Fault.TWIN_GOES_THERE: N_(
                    "It is better to put the other %(card)s on the %(other)s."
                ),
                Fault.COVERS: N_("The %(card)s covers the %(other)s, which you will want to move."),
                Fault.FILLS_SPACE: N_(
                    "There is a better use for an empty column than the %(card)s."
                ),
                Fault.TOO_SOON: N_("The %(card)s can go there, but something else comes first."),
                Fault.UNTOLD: N_("The goal cannot be reached from here."),
            },
        ),
    }
)

"""The goals of exercises, how they are missed, and what cannot be done in one."""

from app.domain import exercises
from app.domain.lessons import lesson
from app.reason import N_
from app.services.exercises import refusals
from app.words.sentences import Plural, word

word(
    {
        exercises.Win: N_("Send every card home."),
        exercises.EmptyColumn: N_("Empty a column, without drawing."),
        exercises.CardsHome: Plural(
            "Send %(count)s card home, without drawing.",
            "Send %(count)s cards home, without drawing.",
        ),
        exercises.SendHome: N_("Send the %(card)s home, without drawing."),
        exercises.SendHomeFromColumns: N_("Send the %(card)s home, using only the columns."),
        exercises.DrawAndSendHome: N_("Send the %(card)s home."),
        exercises.SendHomeInDraws: Plural(
            "Send the %(card)s home, with %(count)s draw at most.",
            "Send the %(card)s home, with %(count)s draws at most.",
        ),
        exercises.TurnUp: Plural(
            "Turn up %(count)s face-down card, without drawing.",
            "Turn up %(count)s face-down cards, without drawing.",
        ),
        exercises.StopWell: N_("Make the best moves you can before the next new card."),
        exercises.DrewTooSoon: N_("This one must be done without drawing."),
        exercises.DrewTooMany: N_("That was one draw too many."),
        exercises.StoppedWorse: N_("There was a better way to play that."),
        exercises.NoWayLeft: N_("The goal cannot be reached from here."),
        lesson.WrongTurn: "%(answer)s",
        lesson.WrongIdea: "%(answer)s",
        refusals.NoSuchExercise: N_("There is no such lesson or puzzle."),
        refusals.NotAnExercise: N_("This game is not a lesson or a puzzle."),
        refusals.ChooseAnExercise: N_("A lesson or a puzzle is not dealt. Open one by its key."),
        refusals.OnlyInGames: N_(
            "That is for real games only. In a lesson or a puzzle, use “Show me”."
        ),
        refusals.NotInAnExercise: N_("In a lesson or a puzzle, you make each move yourself."),
        refusals.GoBackFirst: N_("The goal cannot be reached from here. Undo, or try again."),
        refusals.AlreadySolved: N_("You have already reached the goal."),
    }
)

"""Why a command cannot be carried out."""

from app.engine import game
from app.reason import N_
from app.words.sentences import ByField, word

word(
    {
        game.GameOver: ByField(
            "status",
            {
                game.Status.WON: N_("This game is over: it was won."),
                game.Status.RESIGNED: N_("This game is over: it was given up."),
            },
        ),
        game.NothingToUndo: N_("There is nothing to undo."),
        game.NothingToRedo: N_("There is nothing to redo."),
        game.NothingSafe: N_("No card can safely go home."),
        game.CardsStillUnseen: N_("The game cannot finish itself while some cards are unseen."),
        game.NotReadyToFinish: N_(
            "The game cannot finish itself yet: some cards cannot go straight home."
        ),
    }
)

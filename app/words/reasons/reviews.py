"""What a review concludes."""

from app.reason import N_
from app.services.reviews import conclusion as c
from app.words.sentences import Plural, word

word(
    {
        c.StillLooking: N_("The coach is going through your game."),
        c.NoMoves: N_("No move was played, so there is nothing to judge."),
        c.WonWell: N_("You won, and the coach found no mistake."),
        c.WonWithHelp: N_("You won, with help on most turns."),
        c.WonWithSlips: N_("You won, with a few small slips on the way."),
        c.WonDespite: Plural(
            "You won, though one moment put the win at risk.",
            "You won, though %(count)s moments put the win at risk.",
        ),
        c.MomentsMattered: Plural(
            "At one moment, there was a better way to play.",
            "At %(count)s moments, there was a better way to play.",
        ),
        c.TooLittleToJudge: N_("This game had too few choices to judge your play."),
        c.StoppedWithAChance: N_("No big mistake, and you still had a chance."),
        c.LostWithHelp: N_("You had help on most turns, and made no big mistake."),
        c.SlipsAddedUp: N_("No one mistake stands out, but small slips added up."),
        c.CardsWereAgainstYou: N_("You played this well. The cards were against you."),
    }
)

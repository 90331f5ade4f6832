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
        c.ThereToBeWon: Plural(
            "This game was there to be won. One moment stands out.",
            "This game was there to be won. %(count)s moments stand out.",
        ),
        c.MostlyThePlay: Plural(
            "It was more the play than the cards. One moment stands out.",
            "It was more the play than the cards. %(count)s moments stand out.",
        ),
        c.PartlyTheCards: Plural(
            "It was partly the cards, and partly the play at one moment.",
            "It was partly the cards, and partly the play at %(count)s moments.",
        ),
        c.MostlyTheCards: Plural(
            "It was mostly the cards, with one thing to learn.",
            "It was mostly the cards, with %(count)s things to learn.",
        ),
        c.StoppedTooSoon: N_("You stopped too soon. You still had a good chance."),
        c.StoppedAfterSlips: N_("Small slips added up, but you stopped with a chance left."),
        c.TooLittleToJudge: N_("This game had too few choices to judge your play."),
        c.StoppedWithAChance: N_("No big mistake, and you still had a chance."),
        c.LostWithHelp: N_("You had help on most turns, and made no big mistake."),
        c.SlipsAddedUp: N_("No one mistake stands out, but small slips added up."),
        c.CardsWereAgainstYou: N_("You played this well. The cards were against you."),
    }
)

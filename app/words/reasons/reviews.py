"""What a review concludes."""

from app.reason import N_
from app.services.reviews import conclusion as c
from app.words.sentences import Plural, word

word(
    {
        c.StillLooking: N_("The coach is going through your game."),
        c.NoMoves: N_("You made no move, so there is nothing to review."),
        c.WonWell: N_("You won, and the coach found no mistake."),
        c.WonWithHelp: N_("You won, with help on most turns."),
        c.WonWithSlips: N_("You won, with a few small slips on the way."),
        c.WonDespite: Plural(
            "You won, though one moment put the win at risk.",
            "You won, though %(count)s moments put the win at risk.",
        ),
        c.ThereToBeWon: Plural(
            "You had a good chance to win. One moment stands out.",
            "You had a good chance to win. %(count)s moments stand out.",
        ),
        c.MostlyThePlay: Plural(
            "It was more your moves than the cards. One moment stands out.",
            "It was more your moves than the cards. %(count)s moments stand out.",
        ),
        c.PartlyTheCards: Plural(
            "It was partly the cards, partly your moves. One moment stands out.",
            "It was partly the cards, partly your moves. %(count)s moments stand out.",
        ),
        c.MostlyTheCards: Plural(
            "It was mostly the cards, with one thing to learn.",
            "It was mostly the cards, with %(count)s things to learn.",
        ),
        c.StoppedTooSoon: N_("You stopped too soon. You still had a good chance."),
        c.StoppedAfterSlips: N_("Small slips added up, but you stopped with a chance left."),
        c.TooLittleToJudge: N_("You had too few choices for the coach to judge."),
        c.StoppedWithAChance: N_("You made no big mistake, and still had a chance."),
        c.LostWithHelp: N_("You had help on most turns, and made no big mistake."),
        c.SlipsAddedUp: N_("You made no big mistake, but small slips added up."),
        c.CardsWereAgainstYou: N_("You played this well. The cards were against you."),
    }
)

"""What the terms of a game cost, seal and close."""

from app.domain import terms
from app.reason import N_
from app.words.sentences import word

word(
    {
        terms.ResultIsFixed: N_("Your result will stay where it is now, as not won."),
        terms.NotWonOnLeaderboard: N_("This game will count as not won on the leaderboard."),
        terms.DaysResultIsFixed: N_(
            "Your result for the day will stay where it is now, as not won."
        ),
        terms.CardsAreSecret: N_("This game’s cards are secret."),
        terms.SecretUntilEnded: N_(
            "This game’s deal number, replay and review open when the game ends."
        ),
        terms.SecretUntilDayCloses: N_(
            "Others may still be playing this daily. Its deal number, replay and solver open "
            "two hours after the next daily begins."
        ),
        terms.TimeIsUp: N_("This game is over: its time is up."),
        terms.DayHasClosed: N_(
            "This game is over: its day closed, two hours after the next daily began."
        ),
    }
)

"""Milestones, and what statistics and challenges refuse."""

from app.reason import N_
from app.services import challenges, statistics
from app.services.progress import ending
from app.words.sentences import ByField, word

word(
    {
        ending.FirstWin: ByField(
            "of",
            {
                "ever": N_("Your first win!"),
                "game": N_("Your first win at %(game)s!"),
                "clean": N_("Your first win at %(game)s without help!"),
                "standard": N_("Your first win on any shuffle of %(game)s!"),
                "daily": N_("Your first win in a %(game)s daily!"),
                "easy": N_("Your first win on an easy deal of %(game)s!"),
                "fair": N_("Your first win on a fair deal of %(game)s!"),
                "hard": N_("Your first win on a hard deal of %(game)s!"),
            },
        ),
        ending.MostHome: N_("A personal best: your most cards home in games like this."),
        ending.Fastest: N_("A personal best: your fastest win in games like this."),
        ending.FewestMoves: N_("A personal best: your fewest moves to win a game like this."),
        ending.FastestAndFewest: N_(
            "A personal best: your fastest win in games like this, and in the fewest moves."
        ),
        statistics.UnknownSort: N_("“deals” is not valid. The choices are %(sorts)s."),
        challenges.NoSuchChallenge: N_(
            "There is no challenge at this link. Whoever sent it may have withdrawn it."
        ),
        challenges.NeedsLink: N_("A challenge is dealt from the link that a friend has sent."),
        challenges.NotAWholeGame: N_(
            "Only a game that you played yourself, from the deal, can be a challenge."
        ),
    }
)

"""Why a game of a match cannot be watched."""

from app.reason import N_
from app.services.matches import comparing, deals
from app.words.sentences import ByField, word

word(
    {
        deals.CoachIsSealed: N_("The coach’s game opens when the match closes."),
        deals.CoachIsStillPlaying: N_(
            "The coach is still playing this deal. Try again in a moment."
        ),
        comparing.DidNotPlayDeal: N_("Nobody called %(name)s has played this deal."),
        comparing.StillPlayingDeal: N_(
            "%(name)s is still playing this deal. You can watch that game once it has ended."
        ),
        comparing.SameGameTwice: N_("Choose two different games to compare."),
        comparing.NothingToCompare: ByField(
            "closed",
            {
                True: N_("Nobody played this deal, so there are no games to compare."),
                False: N_("Nobody else has finished this deal yet."),
            },
        ),
    }
)

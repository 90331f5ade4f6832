"""What a match costs, seals and refuses."""

from app.reason import N_
from app.services.matches import refusals as r
from app.words.sentences import ByField, Plural, word

word(
    {
        r.NoSuchMatch: N_(
            "There is no match at this link, or it belongs to a club that you are not in."
        ),
        r.NoSuchDeal: Plural(
            "This match has only %(count)s deal.", "This match has only %(count)s deals."
        ),
        r.NeedsMatch: N_("Say which match to play, in “match”."),
        r.NeedsMatchMode: N_("“match” goes only with the mode “match”."),
        r.MatchIsOfOtherGame: N_("This is a match of %(game)s."),
        r.MatchHasClosed: N_("This game is over: its match has closed."),
        r.NoDealLeft: ByField(
            "closed",
            {
                True: N_("This match has closed, so its deals cannot be played any more."),
                False: N_("You have played every deal of this match."),
            },
        ),
        r.MatchIsFull: N_("This match is full: it has %(most)s players."),
        r.TooManyOpenMatches: ByField(
            "in_club",
            {
                True: N_("This club has %(most)s open matches. Wait for one to close."),
                False: N_(
                    "You have started %(most)s matches that are still open. Wait for one to close."
                ),
            },
        ),
        r.MatchIsStillOpen: N_("This match is still open. You can do that once it has closed."),
        r.OthersAreStillPlaying: N_("Someone still has deals to play, so the match stays open."),
        r.NotTheMaker: N_("Only the player who started this match can close it."),
        r.MatchResultIsFixed: N_("Your result for this deal will stay where it is now."),
        r.SecretUntilMatchCloses: N_("The deal stays secret until the match closes."),
        r.FinishTheDealFirst: N_(
            "You can see how the others did once you have finished this deal."
        ),
    }
)

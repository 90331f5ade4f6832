"""Why the services say no."""

from app.reason import N_
from app.services import refusals as r
from app.services.limits import Limit, PastLimit, TooFast
from app.words.sentences import ByField, Plural, word

# Players and accounts
word(
    {
        r.NotSignedIn: N_("You are not signed in, or have been signed out."),
        r.SignInHasChanged: N_(
            "You were signed out after you opened that page, so nothing was done."
        ),
        r.WrongPassword: N_("That name and password do not match."),
        r.NotCurrentPassword: N_("That is not your current password."),
        r.WrongRecoveryCode: N_("That name and recovery code do not match."),
        r.CodeAlreadyReplaced: N_(
            "You have made a new recovery code since that page was opened. It still works, "
            "and nothing was changed."
        ),
        r.GuestHasNoPassword: N_("A guest has no password. Create an account first."),
        r.NameIsTaken: N_("The name %(name)s is taken. Choose another."),
        r.NameLooksTaken: N_(
            "The name %(name)s looks just like one that is taken. Choose another."
        ),
        r.NoSuchPlayer: N_("There is no player called %(name)s."),
        r.NoSuchAccount: N_("There is no account called %(name)s."),
        r.StillSignedIn: N_(
            "You are still signed in, because the site cannot save anything just now. "
            "Please try again in a moment."
        ),
        r.StillBeingDone: N_("That is still being done. Please wait a moment."),
    }
)

# Dealing
word(
    {
        r.UnknownMode: N_("“mode” is not valid. The choices are %(modes)s."),
        r.NeedsAccount: N_("You need an account for this. It takes just a name and a password."),
        r.ServerChoosesCards: N_("In this kind of game you cannot choose the deal or the rules."),
        r.SeveralDeals: N_("Choose just one: a deal number, a typed deal or a level."),
        r.RankedGameIsOpen: N_(
            "You have not finished your ranked game of %(variant)s. "
            "If you deal another, you give it up. It stays on the leaderboard as not won."
        ),
        r.DealIsOpenDaily: N_("That deal is a daily. You can practise it once its day has closed."),
        r.CopyOfSealedGame: N_(
            "That deal is still being played, as a daily, a ranked game, a challenge or a match. "
            "You can practise it once that is over."
        ),
        r.NoWinnableDeal: ByField(
            "hard",
            {
                False: N_("No fair deal turned up in time. Try again, or choose other rules."),
                True: N_("No hard deal turned up in time. Try again, or choose other rules."),
            },
        ),
        r.NothingToWatch: N_("There are no moves to watch. Play the deal, or ask the solver."),
        r.AlreadyWon: N_("This game is already won, so there is nothing left to play or solve."),
    }
)

# Playing, and after a game
word(
    {
        r.HelpNeedsConsent: ByField(
            "help",
            {
                r.Help.HINT: N_("A hint counts as help. %(stake)s You can still play on."),
                r.Help.VERDICT: N_(
                    "A yes or a no from the solver counts as help. %(stake)s "
                    "You can still play on. If the solver cannot tell, it costs nothing."
                ),
                r.Help.UNDO: N_(
                    "That move showed you a new card, so undoing it counts as help. %(stake)s "
                    "You can still play on."
                ),
                r.Help.RESTART: N_(
                    "Starting again counts as help. %(stake)s You can still play on."
                ),
            },
        ),
        r.ChanceOnlyInPractice: N_(
            "Your chance is shown during practice only. This game’s review will have it."
        ),
        r.NoSuchGame: N_("There is no such game, or it belongs to another player."),
        r.GameHasMovedOn: N_(
            "The game has moved on, perhaps in another tab. This is how it stands now."
        ),
        r.CardHasMoved: N_("That card has moved. This is how the game stands now."),
        r.BatchTooLong: N_("That is too many: a batch can have %(most)s moves at most."),
        r.RestOfBatch: N_("The next move was not tried. Send the rest as a new batch."),
        r.TooManyMoves: N_("A game can have %(most)s moves at most. Deal it again."),
        r.NotShared: N_("There is no such game, or its player has not shared it."),
        r.ShareAfterEnd: N_("Win or give up the game before you share it."),
        r.ReviewAfterEnd: N_("The review opens when you win or give up."),
        r.SameDealStillOpen: N_(
            "You are still playing this deal in another game. The review opens when that one ends."
        ),
        r.NoSuchMove: Plural(
            "That game has only %(count)s move.", "That game has only %(count)s moves."
        ),
        r.NothingLeftToPlay: N_("That is the end of the game: there is nothing left to play."),
    }
)

# The daily
word(
    {
        r.DayHasNotCome: N_("That day has not come yet."),
        r.DayTooLongAgo: N_("There was no daily that long ago."),
        r.DayStillOpen: N_(
            "That daily is still being played. "
            "Its deal and solution open two hours after the next one begins."
        ),
        r.DailyBeingChosen: N_("The daily is still being chosen. Please try again in a moment."),
    }
)

# Limits
word(
    {
        TooFast: Plural(
            "%(cause)s Please try again in a minute.",
            "%(cause)s Please try again in %(count)s minutes.",
        ),
        PastLimit: ByField(
            "limit",
            {
                Limit.GUESTS: N_("Too many new players from your connection."),
                Limit.ACCOUNTS: N_("Too many new accounts from your connection."),
                Limit.NAMES: N_("Too many changes of name."),
                Limit.SIGN_INS: N_("Too many tries at signing in from your connection."),
                Limit.GUESSES: N_("Too many tries at signing in with this name."),
                Limit.GUESSES_ANYWHERE: N_("Too many tries at signing in with this name."),
                Limit.GAMES: N_("Too many new games."),
                Limit.MATCHES: N_("Too many new matches."),
                Limit.CLUBS: N_("Too many new clubs."),
                Limit.INVITATIONS: N_("Too many wrong invitations from your connection."),
                Limit.MOVES: N_("Too many moves."),
                Limit.HINTS: N_("Too many hints."),
                Limit.SEARCHES: N_("Too many questions for the solver from your connection."),
                Limit.REVIEWS: N_("Too many new reviews from your connection."),
                Limit.READS: N_("Too many replay steps from your connection."),
                Limit.IMPORTS: N_("Too many typed deals from your connection."),
                Limit.EXPORTS: N_("Too many downloads from your connection."),
            },
        ),
    }
)

# The operator's commands
word(
    {
        r.NeedsPostgres: "Give the PostgreSQL database to copy into, with --database-url.",
        r.NeedsSqlite: "This command is for SQLite. With PostgreSQL, use %(instead)s.",
    }
)

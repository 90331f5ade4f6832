"""What a club refuses."""

from app.reason import N_
from app.services.clubs import refusals as r
from app.words.sentences import word

word(
    {
        r.NoSuchClub: N_("There is no club at this link, or you are not one of its members."),
        r.NoSuchInvitation: N_(
            "This invitation does not work. It may have been replaced, or copied only in part. "
            "Ask whoever sent it for a new link."
        ),
        r.NoSuchMember: N_("This club has no member called %(name)s."),
        r.ClubsNeedAccount: N_("You need an account to be in a club: just a name and a password."),
        r.NotTheOwner: N_("Only the member who runs the club can do that."),
        r.ClubIsFull: N_("This club is full: it has %(most)s members."),
        r.TooManyClubs: N_("You can be in %(most)s clubs at most. Leave one first."),
        r.InvitationAlreadyReplaced: N_(
            "The invitation has already been replaced. The new link is below."
        ),
        r.BadMonth: N_("“month” must be a year and a month, such as 2027-03."),
        r.NoSuchMonth: N_("The club has no season for that month."),
    }
)

"""Why an account cannot be made, on a site that is by invitation only."""

from app.reason import N_
from app.services.admission import InvitationHasLapsed, NeedsInvitation
from app.words.sentences import word

word(
    {
        NeedsInvitation: N_(
            "Accounts here are by invitation. Ask someone who plays here to send you one."
        ),
        InvitationHasLapsed: N_(
            "That invitation does not work. It may have been replaced, or its match may have "
            "closed. Ask whoever sent it for a new one."
        ),
    }
)

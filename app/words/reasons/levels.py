"""Why a level cannot be had."""

from app.reason import N_
from app.services import levels as r
from app.words.sentences import word

word(
    {
        r.NoEasyHouseRules: N_(
            "There are no easy deals with house rules. The nearest level is Fair."
        ),
        r.NoEasyDealsYet: N_("No easy deals have been picked for %(variant)s yet."),
        r.HardDealsAreRare: N_(
            "Following the hints wins nearly every deal of %(variant)s. "
            "A hard deal would take too long to find. The nearest level is Fair."
        ),
    }
)

"""What a review's better way to play a turn gains."""

from app.reason import N_
from app.solver.explaining import differences as d
from app.solver.explaining.needs import Whereabouts
from app.words.sentences import ByField, Plural, word

word(
    {
        d.SavesHome: N_("The better play gets the %(card)s home before the draw buries it."),
        d.SavesToSpace: N_(
            "The better play uses an empty column to save the %(card)s before the draw buries it."
        ),
        d.SavesOnto: ByField(
            "prepared",
            {
                False: N_(
                    "The better play puts the %(card)s on the %(onto)s before the draw buries it."
                ),
                True: N_(
                    "The better play frees the %(onto)s as a place for the %(card)s, "
                    "before the draw buries it."
                ),
            },
        ),
        d.TwinInWaste: N_("The other %(card)s is buried in the waste already."),
        d.LowInWaste: N_("A low card in the waste holds up its suit."),
        d.PlaysFromWaste: Plural(
            "The better play gets the %(card)s out of the waste.",
            "The better play digs %(count)s more cards out of the waste, the %(card)s among them.",
        ),
        d.MoreSpace: N_("The better play empties column %(column)s, to make room for any card."),
        d.KeepsSpace: Plural(
            "The better play keeps an empty column, which will take any card.",
            "The better play keeps %(count)s columns empty, and yours keeps %(against)s.",
        ),
        d.TurnsUpCard: N_(
            "The better play turns up a card in column %(column)s, "
            "so you know more before you go on."
        ),
        d.DigsOutForHome: N_(
            "The better play digs the %(card)s out of column %(column)s and sends it home."
        ),
        d.FreesNeeded: ByField(
            "next_home",
            {
                True: N_(
                    "The better play frees the %(card)s from column %(column)s, "
                    "and it can then go home."
                ),
                False: N_(
                    "The better play frees a low card, the %(card)s, from column %(column)s."
                ),
            },
        ),
        d.DigsTowards: Plural(
            "The better play leaves only %(count)s card on top of the %(card)s "
            "in column %(column)s, and yours leaves %(against)s.",
            "The better play leaves only %(count)s cards on top of the %(card)s "
            "in column %(column)s, and yours leaves %(against)s.",
        ),
        d.LeavesPlace: ByField(
            "where",
            {
                Whereabouts.WASTE: N_(
                    "The better play leaves the %(card)s open as a place "
                    "for the %(guest)s in the waste."
                ),
                Whereabouts.COLUMN: N_(
                    "The better play leaves the %(card)s open as a place for the %(guest)s."
                ),
                Whereabouts.TO_COME: N_(
                    "The better play leaves the %(card)s open as a place "
                    "for the %(guest)s that is still to come."
                ),
            },
        ),
        d.MorePlaces: Plural(
            "The better play leaves a place for %(count)s of the cards still to come. "
            "Yours leaves a place for %(against)s.",
            "The better play leaves places for %(count)s of the cards still to come. "
            "Yours leaves a place for %(against)s.",
        ),
        d.MoreHome: Plural(
            "The better play gets the %(card)s home, and out of the way.",
            "The better play gets %(count)s more cards home, the %(card)s among them.",
        ),
        d.NearlyEmpties: Plural(
            "The better play leaves column %(column)s just %(count)s card from empty.",
            "The better play leaves column %(column)s just %(count)s cards from empty.",
        ),
        d.LongerRun: Plural(
            "The better play leaves a run of %(count)s card, from the %(card)s down.",
            "The better play leaves a run of %(count)s cards, from the %(card)s down.",
        ),
        d.Tidies: N_(
            "The better play moves the %(card)s from column %(column)s, where it is in the way, "
            "onto the %(onto)s."
        ),
    }
)

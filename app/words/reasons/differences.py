"""Why the review's way to play a turn is better than the player's."""

from app.reason import N_
from app.solver.explaining import differences as d
from app.solver.explaining.needs import Whereabouts
from app.words.sentences import ByField, Plural, word

word(
    {
        # Two whole sentences from those below.
        d.Both: N_("%(first)s %(second)s"),
        d.NothingStandsOut: N_(
            "No one card explains it, but the game goes better from the other position."
        ),
        d.FilledSpace: N_(
            "You filled an empty column with the %(card)s, when it was worth more kept open."
        ),
        d.KingInSpace: N_(
            "You put the %(card)s in an empty column, and a king blocks it: "
            "there is no card for it to move onto."
        ),
        d.NeededRoom: N_(
            "You filled an empty column with the %(card)s, "
            "but that room was needed first, to move other cards."
        ),
        d.MisspentSpace: N_(
            "You gave an empty column to the %(card)s, but it was better spent on the %(other)s."
        ),
        d.Buried: ByField(
            "next_home",
            {
                True: N_(
                    "You put the %(card)s over the %(buried)s in column %(column)s, "
                    "which is next to go home."
                ),
                False: N_(
                    "You put the %(card)s over the %(buried)s in column %(column)s, "
                    "and low cards are needed first."
                ),
            },
        ),
        d.Cluttered: Plural(
            N_(
                "You added the %(card)s to column %(column)s, "
                "where %(count)s card has still to be dug out."
            ),
            N_(
                "You added the %(card)s to column %(column)s, "
                "where %(count)s cards have still to be dug out."
            ),
        ),
        d.Lengthened: Plural(
            N_(
                "You added the %(card)s to column %(column)s, "
                "which was just %(count)s card from empty."
            ),
            N_(
                "You added the %(card)s to column %(column)s, "
                "which was just %(count)s cards from empty."
            ),
        ),
        d.Blocked: N_("You put the %(card)s on the %(onto)s, which needed to move first."),
        d.TookPlace: ByField(
            "twin",
            {
                False: N_(
                    "You put the %(card)s on the %(onto)s, but the %(other)s needed that place."
                ),
                True: N_(
                    "You put the %(card)s on the %(onto)s, "
                    "but the other %(other)s needed that place."
                ),
            },
        ),
        d.SentHostHome: N_(
            "You sent the %(card)s home too soon: it was needed as a place for the %(guest)s."
        ),
        d.SentPlaceHome: ByField(
            "where",
            {
                Whereabouts.WASTE: N_(
                    "You sent the %(card)s home, but in play it is a place "
                    "for the %(guest)s in the waste."
                ),
                Whereabouts.COLUMN: N_(
                    "You sent the %(card)s home, but in play it is a place "
                    "for the %(guest)s, which cannot go home yet."
                ),
                Whereabouts.TO_COME: N_(
                    "You sent the %(card)s home, but in play it is a place "
                    "for the %(guest)s that is still to come."
                ),
            },
        ),
        d.TookTwinsTurn: N_(
            "You sent the %(card)s home, on the only foundation that the other %(card)s could use."
        ),
        d.WrongTwin: N_(
            "You sent the wrong %(card)s home: the one in column %(column)s was more in the way."
        ),
        d.WrongTwinForWaste: N_(
            "You sent the wrong %(card)s home: the one in the waste was more in the way."
        ),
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
            N_("The better play gets the %(card)s out of the waste."),
            N_(
                "The better play digs %(count)s more cards out of the waste, "
                "the %(card)s among them."
            ),
        ),
        d.MoreSpace: N_("The better play empties column %(column)s, to make room for any card."),
        d.KeepsSpace: Plural(
            N_("The better play keeps an empty column, which will take any card."),
            N_("The better play keeps %(count)s columns empty, against %(against)s."),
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
                    "The better play frees the %(card)s from column %(column)s, ready to go home."
                ),
                False: N_(
                    "The better play frees the %(card)s from column %(column)s, "
                    "a low card that its suit will need."
                ),
            },
        ),
        d.DigsTowards: Plural(
            N_(
                "The better play digs towards the %(card)s in column %(column)s: "
                "%(count)s card covers it, against %(against)s."
            ),
            N_(
                "The better play digs towards the %(card)s in column %(column)s: "
                "%(count)s cards cover it, against %(against)s."
            ),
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
            N_(
                "After the better play, %(count)s of the unseen cards has a place to go, "
                "against %(against)s after yours."
            ),
            N_(
                "After the better play, %(count)s of the unseen cards have a place to go, "
                "against %(against)s after yours."
            ),
        ),
        d.MoreHome: Plural(
            N_("The better play gets the %(card)s home, and out of the way."),
            N_("The better play gets %(count)s more cards home, the %(card)s among them."),
        ),
        d.NearlyEmpties: Plural(
            N_("The better play leaves column %(column)s just %(count)s card from empty."),
            N_("The better play leaves column %(column)s just %(count)s cards from empty."),
        ),
        d.LongerRun: Plural(
            N_("The better play has %(count)s card in one run, from the %(card)s down."),
            N_("The better play has %(count)s cards in one run, from the %(card)s down."),
        ),
        d.Tidies: N_(
            "The better play moves the %(card)s out of the way in column %(column)s, "
            "and into sequence on the %(onto)s."
        ),
    }
)

"""Why the review's way to play a turn is better than the player's."""

from app.reason import N_
from app.solver.explaining import differences as d
from app.solver.explaining.needs import Whereabouts
from app.words.sentences import ByField, Plural, word

word(
    {
        # Whole sentences from those below.
        d.Both: N_("%(first)s %(second)s"),
        d.NothingStandsOut: N_(
            "No one card explains it, but the game tends to go better the other way."
        ),
        d.FilledSpace: N_(
            "You filled an empty column with the %(card)s, when it was better kept empty."
        ),
        d.KingInSpace: N_(
            "You put the %(card)s in an empty column, and a king is hard to move out again."
        ),
        d.RoomToDigColumn: N_(
            "You put the %(card)s in an empty column. So late in the game, you needed that "
            "room to dig the %(buried)s out of column %(column)s."
        ),
        d.RoomToDigWaste: Plural(
            N_(
                "You put the %(card)s in an empty column. So late in the game, you needed "
                "that room to dig out the %(count)s card left in the waste."
            ),
            N_(
                "You put the %(card)s in an empty column. So late in the game, you needed "
                "that room to dig out the %(count)s cards left in the waste."
            ),
        ),
        d.FilledTooSoon: ByField(
            "run",
            {
                False: N_(
                    "You put the %(card)s in an empty column too soon: first you needed that "
                    "room to move the %(other)s."
                ),
                True: N_(
                    "You put the %(card)s in an empty column too soon: first you needed that "
                    "room to move the %(other)s and its run."
                ),
            },
        ),
        d.NeededRoom: ByField(
            "only",
            {
                True: N_(
                    "You put the %(card)s in your only empty column, "
                    "but you needed that room to move other cards, starting with the %(other)s."
                ),
                False: N_(
                    "You put the %(card)s in an empty column, "
                    "but you needed that room to move other cards, starting with the %(other)s."
                ),
            },
        ),
        d.MisspentSpace: N_(
            "You gave an empty column to the %(card)s, but it was better spent on the %(other)s."
        ),
        d.SpaceWouldUncover: N_(
            "You gave an empty column to the %(card)s, but it was better spent on the "
            "%(other)s, to uncover the %(beneath)s."
        ),
        d.SpaceWouldReturn: N_(
            "You filled an empty column with the %(card)s, but you needed that room for the "
            "%(other)s, and would have got a space back in column %(column)s."
        ),
        d.Covered: N_("You put the %(card)s on the %(onto)s, which was ready to go home."),
        d.Buried: ByField(
            "need",
            {
                d.Need.NEXT: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s, which buried "
                    "the %(buried)s deeper. The %(buried)s can go home as soon as it is free."
                ),
                d.Need.NEXT_BY_THEN: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s, which buried "
                    "the %(buried)s deeper. After your other moves, it was next to go home."
                ),
                d.Need.LOW: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s, which buried "
                    "the %(buried)s deeper. Low cards are needed soon."
                ),
            },
        ),
        d.BuriedEarly: Plural(
            N_(
                "You put the %(card)s on the %(onto)s in column %(column)s. The %(buried)s "
                "there is not needed yet, but now %(count)s card must move before you can "
                "reach it."
            ),
            N_(
                "You put the %(card)s on the %(onto)s in column %(column)s. The %(buried)s "
                "there is not needed yet, but now %(count)s cards must move before you can "
                "reach it."
            ),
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
        d.BlockedFromHome: N_(
            "You put the %(card)s on the %(onto)s, which kept the %(onto)s from going home."
        ),
        d.BlockedFromEmptying: N_(
            "You put the %(card)s on the %(onto)s, "
            "but the %(onto)s had to move to empty column %(column)s."
        ),
        d.BlockedFromUncovering: N_(
            "You put the %(card)s on the %(onto)s, "
            "but the %(onto)s had to move to uncover the %(beneath)s."
        ),
        d.BlockedFromTurning: N_(
            "You put the %(card)s on the %(onto)s, but the %(onto)s had to move to turn up a card."
        ),
        d.BuiltTooSoon: N_(
            "You put the %(card)s on the %(onto)s too soon: first the %(onto)s had to move."
        ),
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
                    "You sent the %(card)s home, but the %(guest)s in the waste "
                    "may need to go on it."
                ),
                Whereabouts.COLUMN: N_(
                    "You sent the %(card)s home, but the %(guest)s may need to go on it."
                ),
                Whereabouts.TO_COME: N_(
                    "You sent the %(card)s home, but the %(guest)s, still to come, "
                    "may need to go on it."
                ),
            },
        ),
        d.TookTwinsTurn: N_(
            "You sent the %(card)s home, so the other %(card)s must wait for another foundation."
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
            N_("The better play keeps %(count)s columns empty, and yours keeps %(against)s."),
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
            N_(
                "The better play leaves only %(count)s card on top of the %(card)s "
                "in column %(column)s, and yours leaves %(against)s."
            ),
            N_(
                "The better play leaves only %(count)s cards on top of the %(card)s "
                "in column %(column)s, and yours leaves %(against)s."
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
                "After the better play, the next card is more likely to fit: %(count)s of "
                "the cards still to come would have a place. After yours, it is %(against)s."
            ),
            N_(
                "After the better play, the next card is more likely to fit: %(count)s of "
                "the cards still to come would have places. After yours, it is %(against)s."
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
            N_("The better play leaves a run of %(count)s card, from the %(card)s down."),
            N_("The better play leaves a run of %(count)s cards, from the %(card)s down."),
        ),
        d.Tidies: N_(
            "The better play moves the %(card)s from column %(column)s, where it is in the way, "
            "onto the %(onto)s."
        ),
        d.EmptiesFirst: ByField(
            "result",
            {
                d.Result.WIN: N_(
                    "The better play empties column %(emptied)s, and goes on to win the game."
                ),
                d.Result.NO_WASTE: Plural(
                    N_(
                        "The better play empties column %(emptied)s, and goes on to clear "
                        "the waste and get %(count)s more card home."
                    ),
                    N_(
                        "The better play empties column %(emptied)s, and goes on to clear "
                        "the waste and get %(count)s more cards home."
                    ),
                ),
                d.Result.HOME: Plural(
                    N_(
                        "The better play empties column %(emptied)s, and goes on to get "
                        "%(count)s more card home."
                    ),
                    N_(
                        "The better play empties column %(emptied)s, and goes on to get "
                        "%(count)s more cards home."
                    ),
                ),
                d.Result.SPACE: N_(
                    "The better play empties column %(emptied)s, and ends with more "
                    "empty columns than yours."
                ),
            },
        ),
        d.DigsFirst: ByField(
            "result",
            {
                d.Result.WIN: N_(
                    "The better play digs the %(card)s out of column %(column)s, and "
                    "goes on to win the game."
                ),
                d.Result.NO_WASTE: Plural(
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, and "
                        "goes on to clear the waste and get %(count)s more card home."
                    ),
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, and "
                        "goes on to clear the waste and get %(count)s more cards home."
                    ),
                ),
                d.Result.HOME: Plural(
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, and "
                        "goes on to get %(count)s more card home."
                    ),
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, and "
                        "goes on to get %(count)s more cards home."
                    ),
                ),
                d.Result.SPACE: N_(
                    "The better play digs the %(card)s out of column %(column)s, and "
                    "ends with more empty columns than yours."
                ),
            },
        ),
        d.DigsThenEmpties: ByField(
            "result",
            {
                d.Result.WIN: N_(
                    "The better play digs the %(card)s out of column %(column)s, then "
                    "empties column %(emptied)s, and goes on to win the game."
                ),
                d.Result.NO_WASTE: Plural(
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, then "
                        "empties column %(emptied)s, and goes on to clear the waste and get "
                        "%(count)s more card home."
                    ),
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, then "
                        "empties column %(emptied)s, and goes on to clear the waste and get "
                        "%(count)s more cards home."
                    ),
                ),
                d.Result.HOME: Plural(
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, then "
                        "empties column %(emptied)s, and goes on to get %(count)s more card home."
                    ),
                    N_(
                        "The better play digs the %(card)s out of column %(column)s, then "
                        "empties column %(emptied)s, and goes on to get %(count)s more cards "
                        "home."
                    ),
                ),
                d.Result.SPACE: N_(
                    "The better play digs the %(card)s out of column %(column)s, then "
                    "empties column %(emptied)s, and ends with more empty columns than yours."
                ),
            },
        ),
        d.DeepInWaste: Plural(
            N_("The %(card)s starts in the waste, under %(count)s card."),
            N_("The %(card)s starts in the waste, under %(count)s cards."),
        ),
    }
)

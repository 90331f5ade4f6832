"""What a review finds wrong with the player's way to play a turn."""

from app.reason import N_
from app.solver.explaining import differences as d
from app.solver.explaining.needs import Whereabouts
from app.words.sentences import ByField, Plural, word

word(
    {
        d.FilledSpace: N_("You put the %(card)s in a column that was better kept empty."),
        d.KingInSpace: N_(
            "You put the %(card)s in an empty column. A king is hard to move out again."
        ),
        d.RoomToDigColumn: N_(
            "You put the %(card)s in an empty column. So late in the game, you needed that "
            "room to dig the %(buried)s out of column %(column)s."
        ),
        d.RoomToDigWaste: Plural(
            "You put the %(card)s in an empty column. So late in the game, you needed "
            "that room to dig out the %(count)s card left in the waste.",
            "You put the %(card)s in an empty column. So late in the game, you needed "
            "that room to dig out the %(count)s cards left in the waste.",
        ),
        d.FilledTooSoon: ByField(
            "run",
            {
                False: N_(
                    "You put the %(card)s in an empty column too soon. First you needed that "
                    "room to move the %(other)s."
                ),
                True: N_(
                    "You put the %(card)s in an empty column too soon. First you needed that "
                    "room to move the %(other)s and its run."
                ),
            },
        ),
        d.NeededRoom: ByField(
            "only",
            {
                True: N_(
                    "You put the %(card)s in your only empty column. "
                    "You needed that room to move other cards, starting with the %(other)s."
                ),
                False: N_(
                    "You put the %(card)s in an empty column. "
                    "You needed that room to move other cards, starting with the %(other)s."
                ),
            },
        ),
        d.MisspentSpace: N_(
            "You put the %(card)s in an empty column. It was better used for the %(other)s."
        ),
        d.SpaceWouldUncover: N_(
            "You put the %(card)s in an empty column. It was better used for the "
            "%(other)s, to uncover the %(beneath)s."
        ),
        d.SpaceWouldReturn: N_(
            "You put the %(card)s in an empty column. You needed that room for the "
            "%(other)s, and could then have emptied column %(column)s."
        ),
        d.Covered: N_("You put the %(card)s on the %(onto)s, which was ready to go home."),
        d.Buried: ByField(
            "need",
            {
                d.Need.NEXT: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s. That buried "
                    "the %(buried)s deeper. The %(buried)s can go home as soon as it is free."
                ),
                d.Need.NEXT_BY_THEN: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s. That buried "
                    "the %(buried)s deeper. After your other moves, it was next to go home."
                ),
                d.Need.LOW: N_(
                    "You put the %(card)s on the %(onto)s in column %(column)s. That buried "
                    "the %(buried)s deeper. Low cards are needed soon."
                ),
            },
        ),
        d.BuriedEarly: Plural(
            "You put the %(card)s on the %(onto)s in column %(column)s. The %(buried)s "
            "there is not needed yet, but now %(count)s card must move before you can "
            "reach it.",
            "You put the %(card)s on the %(onto)s in column %(column)s. The %(buried)s "
            "there is not needed yet, but now %(count)s cards must move before you can "
            "reach it.",
        ),
        d.Cluttered: Plural(
            "You added the %(card)s to column %(column)s, "
            "where %(count)s card has still to be dug out.",
            "You added the %(card)s to column %(column)s, "
            "where %(count)s cards have still to be dug out.",
        ),
        d.Lengthened: Plural(
            "You added the %(card)s to column %(column)s, "
            "which was just %(count)s card from empty.",
            "You added the %(card)s to column %(column)s, "
            "which was just %(count)s cards from empty.",
        ),
        d.BlockedFromHome: N_(
            "You put the %(card)s on the %(onto)s, which kept the %(onto)s from going home."
        ),
        d.BlockedFromEmptying: N_(
            "You put the %(card)s on the %(onto)s, "
            "but the %(onto)s had to move, so that column %(column)s would be empty."
        ),
        d.BlockedFromUncovering: N_(
            "You put the %(card)s on the %(onto)s, "
            "but the %(onto)s had to move to uncover the %(beneath)s."
        ),
        d.BlockedFromTurning: N_(
            "You put the %(card)s on the %(onto)s, but the %(onto)s had to move to turn up a card."
        ),
        d.BuiltTooSoon: N_(
            "You put the %(card)s on the %(onto)s too soon. First the %(onto)s had to move."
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
            "You sent the %(card)s home too soon. It was needed as a place for the %(guest)s."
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
            "You sent the wrong %(card)s home. The one in column %(column)s was more in the way."
        ),
        d.WrongTwinForWaste: N_(
            "You sent the wrong %(card)s home. The one in the waste was more in the way."
        ),
    }
)

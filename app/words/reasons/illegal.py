"""Why a move is not allowed."""

from app.engine import illegal
from app.engine.rules import Build
from app.reason import N_
from app.words.sentences import ByField, Plural, word

word(
    {
        illegal.StockEmpty: N_("The stock is empty."),
        illegal.OnePassOnly: N_("You go through the stock only once."),
        illegal.NoRedealsLeft: N_("You have no redeals left."),
        illegal.StockNotEmpty: N_("Draw the rest of the stock before you turn the waste over."),
        illegal.NothingToRedeal: N_("The waste is empty, so there is nothing to turn over."),
        illegal.NoSuchColumn: N_("There is no column %(column)s: this game has %(columns)s."),
        illegal.ColumnEmpty: N_("Column %(column)s is empty."),
        illegal.ColumnTooShort: Plural(
            "Column %(column)s has only %(count)s face-up card.",
            "Column %(column)s has only %(count)s face-up cards.",
        ),
        illegal.NotARun: N_("The %(card)s is covered by cards that are not a run."),
        illegal.RunOutsideColumn: N_("Only cards in a column can move together."),
        illegal.NotOnAFoundation: N_("No foundation has the %(card)s on top."),
        illegal.WasteEmpty: N_("The waste is empty."),
        illegal.WasteTooShort: Plural(
            "The waste has only %(count)s card.", "The waste has only %(count)s cards."
        ),
        illegal.WasteTopNumbered: N_("The top card of the waste is written w, not %(written)s."),
        illegal.BuriedInWaste: N_("Only the top card of the waste can be played."),
        illegal.AlreadyHome: N_("The %(card)s is already home."),
        illegal.RunSentHome: N_("Cards go home one at a time."),
        illegal.NotNextHome: N_(
            "The %(card)s cannot go home yet: it needs the %(needed)s on top of a foundation."
        ),
        illegal.AlreadyInColumn: N_("The %(card)s is already in column %(column)s."),
        illegal.KingOnACard: N_(
            "The %(card)s cannot go on the %(onto)s: a king moves only to an empty column."
        ),
        illegal.CardOnAnAce: N_("The %(card)s cannot go on the %(onto)s: nothing goes on an ace."),
        illegal.DoesNotFit: ByField(
            "build",
            {
                Build.SUIT: N_(
                    "The %(card)s cannot go on the %(onto)s: columns build down in suit."
                ),
                Build.ALTERNATE: N_(
                    "The %(card)s cannot go on the %(onto)s: "
                    "columns build down in alternating colours."
                ),
                Build.OTHER_SUIT: N_(
                    "The %(card)s cannot go on the %(onto)s: "
                    "columns build down in any suit but their own."
                ),
                Build.ANY: N_(
                    "The %(card)s cannot go on the %(onto)s: columns build down in any suit."
                ),
            },
        ),
        illegal.TooFewEmptyColumns: ByField(
            "to_empty",
            {
                False: Plural(
                    "Moving %(cards)s cards needs %(count)s empty column, and you have %(spare)s.",
                    "Moving %(cards)s cards needs %(count)s empty columns, and you have %(spare)s.",
                ),
                True: Plural(
                    "Moving %(cards)s cards needs %(count)s empty column "
                    "besides the one they go to, and you have %(spare)s.",
                    "Moving %(cards)s cards needs %(count)s empty columns "
                    "besides the one they go to, and you have %(spare)s.",
                ),
            },
        ),
        illegal.NoSpareColumn: ByField(
            "to_empty",
            {
                False: Plural(
                    "Moving %(cards)s cards needs %(count)s empty column, and you have none.",
                    "Moving %(cards)s cards needs %(count)s empty columns, and you have none.",
                ),
                True: Plural(
                    "Moving %(cards)s cards needs %(count)s empty column "
                    "besides the one they go to, and you have none.",
                    "Moving %(cards)s cards needs %(count)s empty columns "
                    "besides the one they go to, and you have none.",
                ),
            },
        ),
    }
)

"""A review's reason as a whole, and its summary of a long combination."""

from app.reason import N_
from app.solver.explaining import differences as d
from app.words.sentences import ByField, Plural, word

word(
    {
        # Whole sentences from here, faults.py and gains.py.
        d.Both: "%(first)s %(second)s",
        d.NothingStandsOut: N_("No one card explains it, but the other way tends to go better."),
        d.DeepInWaste: Plural(
            "The %(card)s starts in the waste, under %(count)s card.",
            "The %(card)s starts in the waste, under %(count)s cards.",
        ),
        d.EmptiesFirst: N_("The better play empties column %(emptied)s."),
        d.DigsFirst: N_("The better play digs the %(card)s out of column %(column)s."),
        d.DigsThenEmpties: N_(
            "The better play digs the %(card)s out of column %(column)s, "
            "then empties column %(emptied)s."
        ),
        d.Outcome: ByField(
            "result",
            {
                d.Result.WIN: N_("That leads to a win."),
                d.Result.NO_WASTE: Plural(
                    "In the end the waste is empty, and %(count)s more card is home.",
                    "In the end the waste is empty, and %(count)s more cards are home.",
                ),
                d.Result.HOME: Plural(
                    "In the end, %(count)s more card is home.",
                    "In the end, %(count)s more cards are home.",
                ),
                d.Result.SPACE: N_("In the end, more columns are empty."),
            },
        ),
    }
)

"""What the coach says."""

from app.reason import N_
from app.solver import reasons
from app.solver.explaining.needs import Whereabouts
from app.words.sentences import ByField, Plural, Sentence, word


def _or_twin(plain: Sentence, twin: Sentence, field: str = "twin") -> ByField:
    return ByField(field, {False: plain, True: twin})


word(
    {
        reasons.AlreadyWon: N_("The game is won."),
        reasons.ProvenLost: N_("The game cannot be won from here."),
        reasons.NoWayInSight: N_("The coach sees no way forward, but there may still be one."),
        reasons.OnlyDraw: N_("Draw a card: nothing else can move."),
        reasons.BestToDraw: N_("Draw a card: the only other moves undo what you have built."),
        reasons.KeepSpace: Plural(
            "Draw a card, and keep the empty column for a card that needs it.",
            "Draw a card, and keep the empty columns for cards that need them.",
        ),
        reasons.KeepSpaceFrom: N_("Draw a card: the %(card)s is not worth an empty column."),
        # One of the whole sentences below.
        reasons.DrawInstead: N_("Draw a card. %(drawback)s"),
        reasons.DrawFirst: N_("Draw a card first. %(drawback)s That move can wait."),
        reasons.KingWouldBlock: N_(
            "The %(card)s could go into an empty column, but a king is hard to move out again."
        ),
        reasons.StaysAsPlace: ByField(
            "where",
            {
                Whereabouts.WASTE: N_(
                    "The %(card)s could go home, but the %(guest)s in the waste "
                    "may need to go on it."
                ),
                Whereabouts.COLUMN: N_(
                    "The %(card)s could go home, but the %(guest)s may need to go on it."
                ),
                Whereabouts.TO_COME: N_(
                    "The %(card)s could go home, but the %(guest)s, still to come, "
                    "may need to go on it."
                ),
            },
        ),
        reasons.TwinNeedsHome: N_(
            "The %(card)s could go home, but it may help more to send the other %(card)s."
        ),
        reasons.HomeCanWait: N_(
            "The %(card)s could go home, but that can wait until you have seen the next card."
        ),
        reasons.RatherNotHome: N_(
            "The %(card)s could go home, but the coach would rather leave it in the waste."
        ),
        reasons.WouldCover: N_(
            "The %(card)s could go on the %(onto)s, but it would cover a card that can go home."
        ),
        reasons.WouldBury: _or_twin(
            N_("The %(card)s could go on the %(onto)s, but it would bury the %(buried)s deeper."),
            N_(
                "The %(card)s could go on the %(onto)s, "
                "but it would bury the other %(buried)s deeper."
            ),
        ),
        reasons.WouldDelayTurning: N_(
            "The %(card)s could go on the %(onto)s, but it would bury a face-down card deeper."
        ),
        reasons.WouldTakePlace: _or_twin(
            N_("The %(card)s could go on the %(onto)s, but the %(rival)s may need that place."),
            N_(
                "The %(card)s could go on the %(onto)s, "
                "but the other %(rival)s may need that place."
            ),
        ),
        reasons.WouldFillShortColumn: N_(
            "The %(card)s could go on the %(onto)s, but that column is just one card from empty."
        ),
        reasons.FreesNothing: _or_twin(
            N_(
                "The %(card)s could go on the %(onto)s, "
                "but the %(uncovered)s beneath it has nowhere to go."
            ),
            N_(
                "The %(card)s could go on the %(onto)s, "
                "but the other %(uncovered)s beneath it has nowhere to go."
            ),
        ),
        reasons.BuildCanWait: N_(
            "The %(card)s could go on the %(onto)s, "
            "but that can wait until you have seen the next card."
        ),
        reasons.RatherNotBuild: N_(
            "The %(card)s could go on the %(onto)s, "
            "but the coach would rather keep that place open."
        ),
        reasons.AnotherPass: N_("Turn the waste over, and go through the cards again."),
        reasons.SafeHome: N_("Send the %(card)s home: you will not need it again."),
        # Whole sentences: one of the actions below, one of the purposes, and perhaps an aim.
        reasons.Explained: "%(action)s %(purpose)s",
        reasons.Planned: "%(action)s %(purpose)s %(aim)s",
        reasons.SendHome: N_("Send the %(card)s home."),
        reasons.CardOnto: N_("Move the %(card)s onto the %(onto)s."),
        reasons.CardToSpace: N_("Move the %(card)s into an empty column."),
        reasons.RunOnto: N_("Move the %(card)s and its run onto the %(onto)s."),
        reasons.RunToSpace: N_("Move the %(card)s and its run into an empty column."),
        reasons.WasteOnto: N_("Play the %(card)s from the waste onto the %(onto)s."),
        reasons.WasteToSpace: N_("Play the %(card)s from the waste into an empty column."),
        reasons.DownOnto: N_("Bring the %(card)s back from home onto the %(onto)s."),
        reasons.DownToSpace: N_("Bring the %(card)s back from home into an empty column."),
        reasons.TurnsUp: N_("That turns up the card beneath."),
        reasons.Empties: N_("That empties column %(column)s."),
        reasons.BeforeBuried: N_("The next draw would bury it."),
        reasons.BeforeBothBuried: N_(
            "The next draw would bury it, and the other %(card)s is buried already."
        ),
        reasons.LowWorthSpace: N_("The next draw would bury it, and low cards are needed soon."),
        reasons.SpaceToSpare: N_("The next draw would bury it, and you have a column to spare."),
        reasons.ThinsWaste: N_("That is one card fewer in the waste."),
        reasons.NotNeeded: N_("No card is waiting to go on it."),
        reasons.OffersHost: N_("Then other cards can go on it."),
        reasons.BackInPlay: N_("Then it is in play again."),
        reasons.Uncovers: _or_twin(
            N_("That uncovers the %(card)s."),
            N_("That uncovers the other %(card)s."),
        ),
        reasons.Frees: _or_twin(
            N_("That frees the %(card)s to move."),
            N_("That frees the other %(card)s to move."),
        ),
        reasons.FreesForHome: _or_twin(
            N_("That frees the %(card)s to go home."),
            N_("That frees the other %(card)s to go home."),
        ),
        reasons.MovesLater: _or_twin(
            N_("That uncovers the %(card)s. The plan is to move it later."),
            N_("That uncovers the other %(card)s. The plan is to move it later."),
        ),
        reasons.HomeLater: _or_twin(
            N_("That uncovers the %(card)s, so that it can go home when its turn comes."),
            N_("That uncovers the other %(card)s, so that it can go home when its turn comes."),
        ),
        reasons.Follows: _or_twin(
            N_("The plan is for the %(card)s to follow."),
            N_("The plan is for the other %(card)s to follow."),
        ),
        reasons.Hosts: _or_twin(
            N_("That makes a place for the %(card)s."),
            N_("That makes a place for the other %(card)s."),
        ),
        reasons.ClearsPlace: _or_twin(
            N_("That opens a place for the %(card)s."),
            N_("That opens a place for the other %(card)s."),
        ),
        reasons.UncoversHost: _or_twin(
            _or_twin(
                N_("That uncovers the %(host)s as a place for the %(card)s."),
                N_("That uncovers the %(host)s as a place for the other %(card)s."),
            ),
            _or_twin(
                N_("That uncovers the other %(host)s as a place for the %(card)s."),
                N_("That uncovers the other %(host)s as a place for the other %(card)s."),
            ),
            "host_twin",
        ),
        reasons.UncoversNeeded: ByField(
            "next_home",
            {
                True: N_("That uncovers the %(card)s, which can go home when you wish."),
                False: N_("That uncovers the %(card)s, and low cards are needed soon."),
            },
        ),
        reasons.OpensPlace: ByField(
            "where",
            {
                Whereabouts.WASTE: N_(
                    "That uncovers the %(card)s, a place for the %(guest)s in the waste."
                ),
                Whereabouts.COLUMN: N_("That uncovers the %(card)s, a place for the %(guest)s."),
                Whereabouts.TO_COME: N_(
                    "That uncovers the %(card)s, a place for the %(guest)s still to come."
                ),
            },
        ),
        reasons.TowardsCard: N_(
            "That uncovers the %(card)s, a step towards the %(buried)s in column %(column)s."
        ),
        reasons.TowardsSpace: N_(
            "That uncovers the %(card)s, a step towards emptying column %(column)s."
        ),
        reasons.TowardsTurning: N_(
            "That uncovers the %(card)s, a step towards turning up a card in column %(column)s."
        ),
        reasons.TwinTowardsCard: N_(
            "That uncovers the other %(card)s, a step towards the %(buried)s in column %(column)s."
        ),
        reasons.TwinTowardsSpace: N_(
            "That uncovers the other %(card)s, a step towards emptying column %(column)s."
        ),
        reasons.TwinTowardsTurning: N_(
            "That uncovers the other %(card)s, a step towards turning up a card "
            "in column %(column)s."
        ),
        reasons.ToEmpty: N_("The plan is to empty column %(column)s."),
        reasons.ToTurnUp: N_("The plan is to turn up a card in column %(column)s."),
        reasons.ToPlayWaste: N_("The plan is to play the %(card)s from the waste."),
        reasons.ToDigWaste: Plural(
            "The plan is to play %(count)s card from the waste.",
            "The plan is to play %(count)s cards from the waste.",
        ),
        reasons.ToSendHome: N_("The plan is to get the %(card)s home."),
        reasons.ToSendMany: N_("The plan is to get several cards home."),
        reasons.ToSettle: N_("The plan is just to get a few more cards home."),
        reasons.ToRegainSpace: N_("The plan is to empty that column again."),
    }
)

"""What the coach says."""

from app.reason import N_
from app.solver import reasons
from app.words.sentences import ByField, Sentence, word


def _or_twin(plain: Sentence, twin: Sentence, field: str = "twin") -> ByField:
    return ByField(field, {False: plain, True: twin})


word(
    {
        reasons.AlreadyWon: N_("The game is won."),
        reasons.ProvenLost: N_("The cards in view prove that the game cannot be won from here."),
        reasons.NoWayInSight: N_(
            "The coach sees no way forward, but has not proved the game lost. There may be one."
        ),
        reasons.OnlyDraw: N_("Draw a card: nothing else can move."),
        reasons.BestToDraw: N_("Draw a card: no move is worth making yet."),
        reasons.AnotherPass: N_("Turn the waste over: another pass may help."),
        reasons.SafeHome: N_("Send the %(card)s home: no card left to play can go on it."),
        # Whole sentences: one of the actions below, and one of the purposes.
        reasons.Explained: N_("%(action)s %(purpose)s"),
        reasons.SendHome: N_("Send the %(card)s home."),
        reasons.CardOnto: N_("Move the %(card)s onto the %(onto)s."),
        reasons.CardToSpace: N_("Move the %(card)s into an empty column."),
        reasons.RunOnto: N_("Move the %(card)s and its run onto the %(onto)s."),
        reasons.RunToSpace: N_("Move the %(card)s and its run into an empty column."),
        reasons.WasteOnto: N_("Play the %(card)s from the waste onto the %(onto)s."),
        reasons.WasteToSpace: N_("Play the %(card)s from the waste into an empty column."),
        reasons.DownOnto: N_("Take the %(card)s down onto the %(onto)s."),
        reasons.DownToSpace: N_("Take the %(card)s down into an empty column."),
        reasons.TurnsUp: N_("That turns up the card beneath."),
        reasons.Empties: N_("That empties column %(column)s."),
        reasons.BeforeBuried: N_("The next draw would bury it."),
        reasons.ThinsWaste: N_("That is one card fewer in the waste."),
        reasons.OffersHost: N_("Then cards can be built on it."),
        reasons.Uncovers: _or_twin(
            N_("That uncovers the %(card)s."),
            N_("That uncovers the other %(card)s, to be played when there is a place for it."),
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
            N_("The plan is to put the %(card)s on it."),
            N_("The plan is to put the other %(card)s on it."),
        ),
        reasons.UncoversHost: _or_twin(
            _or_twin(
                N_("That uncovers the %(host)s. The plan is to put the %(card)s on it."),
                N_("That uncovers the %(host)s. The plan is to put the other %(card)s on it."),
            ),
            _or_twin(
                N_("That uncovers the other %(host)s. The plan is to put the %(card)s on it."),
                N_(
                    "That uncovers the other %(host)s. The plan is to put the other %(card)s on it."
                ),
            ),
            "host_twin",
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
    }
)

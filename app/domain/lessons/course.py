"""The course, in the order in which it is taught. Each lesson needs only those before it."""

from app.domain.exercises import (
    CardsHome,
    DrawAndSendHome,
    EmptyColumn,
    SendHome,
    SendHomeFromColumns,
    SendHomeInDraws,
    Win,
)
from app.domain.lessons.lesson import Lesson, Slip
from app.engine.cards import parse_card as card
from app.reason import N_

COURSE = (
    Lesson(
        key="going-home",
        title=N_("Going home"),
        sentence=N_("Each suit goes home to a pile at the top, ace first: tap the %(AH)s."),
        praise=N_("To win a game, send every card home like that, from ace to king."),
        columns=("KC AH", "9S", "QD 3H 2H", "6C JS", "7D"),
        goal=DrawAndSendHome(card("3H")),
        solution="1-f 3-f 3-f",
        illegal=(
            Slip("3-f", N_("The %(2H)s must wait for the %(AH)s: an ace always goes home first.")),
            Slip(
                "3-fx2, 1-f 3-fx2",
                N_("The %(3H)s is under the %(2H)s, which has to go home before it."),
            ),
        ),
    ),
    Lesson(
        key="building-down",
        title=N_("Building down"),
        sentence=N_(
            "A card can go on the next higher card of its suit: move the %(6H)s onto the %(7H)s."
        ),
        praise=N_("That is called building. It is how you reach the cards underneath."),
        columns=("AD 5H 6H", "QD 7S", "KS 7H", "4C JC", "9D"),
        goal=SendHomeFromColumns(card("AD")),
        solution="1-3 1-3 1-f",
        losing=(
            Slip(
                "d, 1-3 d",
                N_("That drew a new card. All you need here is in the columns."),
            ),
        ),
        illegal=(
            Slip("1-2", N_("The %(7S)s is the wrong suit. The %(6H)s needs the %(7H)s.")),
            Slip(
                "1-fx3, 1-3x2",
                N_("That card is covered. Cards move one at a time, so begin with the %(6H)s."),
            ),
        ),
    ),
    Lesson(
        key="the-stock",
        title=N_("The stock"),
        sentence=N_(
            "The face-down pile is the stock: tap it to draw cards until you see the %(AC)s."
        ),
        praise=N_(
            "Drawn cards pile up on the waste. You go through the stock only once, "
            "so look at each card."
        ),
        columns=("8H 2C", "KS 5D", "4S JH", "TC 7S", "QD"),
        stock="9H AC KD",
        goal=SendHomeInDraws(card("2C"), 3),
        solution="d d w-f 1-f",
        losing=(
            Slip(
                "d d d",
                N_("The %(KD)s has covered the %(AC)s. Play a card you need before drawing again."),
            ),
        ),
        illegal=(
            Slip(
                "1-f, d 1-f",
                N_("The %(2C)s needs the %(AC)s first. Tap the face-down pile to look for it."),
            ),
        ),
    ),
    Lesson(
        key="emptying-a-column",
        title=N_("Emptying a column"),
        sentence=N_("Find the shortest column, and move its cards onto the others."),
        praise=N_("An empty column is the best thing you can have. The next lesson shows why."),
        columns=("KH 2S 9C", "5D 8C", "QS JH 6D", "TD 3H 7C", "4S QH KD"),
        goal=EmptyColumn(),
        solution="2-1 2-3",
        losing=(
            Slip(
                "4-2",
                N_(
                    "The %(7C)s fits there, but it buries the column that was nearly empty. "
                    "Move the %(8C)s away instead."
                ),
            ),
        ),
    ),
    Lesson(
        key="using-a-space",
        title=N_("Using an empty column"),
        sentence=N_("An empty column takes any card, so save it for the one that is in your way."),
        praise=N_("A king cannot go on another card, so only an empty column could free that ace."),
        columns=("AH KD 7S", "9D 8S", "", "3C QC", "JS 5H"),
        goal=SendHome(card("AH")),
        solution="1-2 1-3 1-f",
        losing=(
            Slip(
                "2-3, 4-3, 5-3, 1-2 4-3, 1-2 5-3",
                N_("That filled the empty column, and the %(KD)s has nowhere else to go."),
            ),
        ),
    ),
    Lesson(
        key="moving-a-run",
        title=N_("Moving a run"),
        sentence=N_(
            "The %(8H)s and %(7H)s are a run: tap the %(8H)s, and the empty column lets both move."
        ),
        praise=N_(
            "The run only borrowed the empty column. With two, you can move a run of four cards."
        ),
        columns=("AC KD 8H 7H", "QS 9H", "", "2D JC", "TD 4S"),
        goal=SendHome(card("AC")),
        solution="1-2x2 1-3 1-f",
        detours=(
            Slip(
                "1-3",
                N_(
                    "That moved the %(7H)s alone, which is the long way. "
                    "It can wait there while the %(8H)s goes onto the %(9H)s."
                ),
            ),
            Slip(
                "1-3 1-2",
                N_(
                    "Now put the %(7H)s back on the %(8H)s. "
                    "One tap on the %(8H)s would have made all three moves."
                ),
            ),
        ),
        losing=(
            Slip(
                "2-3, 4-3, 5-3",
                N_("With no empty column, the %(7H)s has nowhere to wait while the %(8H)s moves."),
            ),
        ),
    ),
    Lesson(
        key="twins",
        title=N_("Twins"),
        sentence=N_("Only one %(5S)s can go home now, so look at what lies under each."),
        praise=N_("Every card has a twin. When either will do, play the one that frees more."),
        columns=("KH QD 5S", "9C JH", "AD 6S 5S", "3H 8D", "TC"),
        home="4S",
        goal=CardsHome(3),
        solution="3-f 3-f 3-f",
        losing=(
            Slip(
                "1-f",
                N_("That %(5S)s freed only a queen. Its twin covers the %(6S)s and the %(AD)s."),
            ),
        ),
    ),
    Lesson(
        key="holding-back",
        title=N_("When not to play a card"),
        sentence=N_("A card need not go home at once: another card may need to go on it."),
        praise=N_("Before you send a card home, ask whether anything still has to go on it."),
        columns=("KC 5H", "JD 9C", "AS 4H", "2C QS", "7D"),
        home="4H",
        goal=SendHome(card("AS")),
        solution="3-1 3-f",
        losing=(
            Slip(
                "1-f",
                N_("The %(5H)s was the only place for the %(4H)s that covers the %(AS)s."),
            ),
        ),
    ),
    Lesson(
        key="coming-back",
        title=N_("Coming back from home"),
        sentence=N_(
            "A card can come back from home to make a place for another: "
            "tap the %(8C)s, and then the %(9C)s."
        ),
        praise=N_("One card came back, and that freed an ace."),
        columns=("KH 9C", "4D JS", "AH 7C", "2S 5D", "QD"),
        home="8C",
        goal=SendHome(card("AH")),
        solution="8C-1 3-1 3-f",
        losing=(
            Slip(
                "1-f",
                N_("Now the %(8C)s is covered, and the %(7C)s needs it. Bring it back instead."),
            ),
        ),
        illegal=(Slip("3-1", N_("The %(7C)s needs an %(8C)s to go on. There is one at home.")),),
    ),
    Lesson(
        key="digging-the-waste",
        title=N_("Digging in the waste"),
        sentence=N_(
            "The small cards show what is in the waste: play the two that cover the %(AD)s."
        ),
        praise=N_(
            "If a card’s twin is on the waste, that is often the one to play. "
            "To see the whole waste in a game, turn on “Spread the waste” in Settings."
        ),
        columns=("KH 7S", "4D TC", "QH 6S", "2C JD", "3H"),
        waste="AD 9C 6S",
        goal=SendHome(card("AD")),
        solution="w-1 w-2 w-f",
        losing=(
            Slip("3-1", N_("That %(6S)s took the place that its twin on the waste needed.")),
            Slip("d, w-1 d", N_("Each card that you draw buries the %(AD)s deeper.")),
        ),
    ),
    Lesson(
        key="a-whole-win",
        title=N_("A small win"),
        sentence=N_("This game is nearly won: make every useful move before you draw."),
        praise=N_(
            "A real game has ten columns, and the same rules. "
            "You can ask for a hint or undo a draw, but that counts as help."
        ),
        columns=("TH 9H", "QS JH", "9D KS", "QD TD", "JD QH KH"),
        home="KC KC KS TS KH 7H KD 7D",
        waste="8H",
        stock="KD 8D JS",
        goal=Win(),
        solution="w-f 1-f 1-f 2-f 5-1 5-f 1-f 3-1 d d w-f 3-f 4-f 5-f 4-f w-f d w-f 2-f 1-f",
        losing=(
            Slip(
                "d",
                N_("The %(KD)s has buried the %(8H)s, which could have gone home first."),
            ),
        ),
        illegal=(
            Slip("1-f", N_("The %(9H)s needs the %(8H)s to go home first. Look at the waste.")),
        ),
    ),
)

"""A lesson for each variant, on what it changes. Its key is the variant's."""

from app.domain.exercises import CardsHome, EmptyColumn, SendHome, TurnUp
from app.domain.lessons.lesson import Lesson, Slip
from app.engine.cards import parse_card as card
from app.engine.variants import VARIANTS
from app.reason import N_

FOR_VARIANTS = (
    Lesson(
        key="josephine",
        variant=VARIANTS["josephine"],
        title=N_("Runs move together"),
        sentence=N_("In Josephine a run needs no empty column to move: just tap its highest card."),
        praise=N_("Long runs are easy to move here, so build them freely."),
        columns=("AD 9S 8S 7S", "KH TS", "4D 9S", "2C QC", "5H"),
        goal=SendHome(card("AD")),
        solution="1-2x3 1-f",
        losing=(Slip("3-2", N_("That %(9S)s took the place that the run needed.")),),
        illegal=(
            Slip("1-2", N_("The %(7S)s has nowhere to go alone. Tap the %(9S)s to move the run.")),
        ),
    ),
    Lesson(
        key="lucas",
        variant=VARIANTS["lucas"],
        title=N_("The aces start home"),
        sentence=N_("Lucas starts with every ace home, so look for the twos."),
        praise=N_("With no aces to find, cards can go home from the very first move."),
        columns=(
            *("KC", "9D 3H", "JH", "2H 8S", "KD 9S", "5C", "KH 2C"),
            *("KS", "JD 7S", "6D", "JC", "5S", "9H"),
        ),
        home="AC AC AS AS AH AH AD AD",
        goal=CardsHome(3),
        solution="7-f 4-5 4-f 2-f",
        losing=(
            Slip(
                "9-4, 7-f 9-4",
                N_("The %(7S)s has buried the %(2H)s deeper. Move the %(8S)s off it instead."),
            ),
        ),
        illegal=(
            Slip("2-f, 7-f 2-f", N_("The %(3H)s needs the %(2H)s, which is under the %(8S)s.")),
        ),
    ),
    Lesson(
        key="limited",
        variant=VARIANTS["limited"],
        title=N_("Twelve short columns"),
        sentence=N_(
            "In Limited each column starts with only three cards, so three moves can empty one."
        ),
        praise=N_("Empty columns come early in Limited. Look for one before your first draw."),
        columns=(
            *("2S KH", "6H JC", "3C 8S", "4D 9C TC", "QD 2H", "7C 5D"),
            *("9H KS", "JS 4D", "5S QD", "TD 6C", "3S 9H", "8D KD"),
        ),
        goal=EmptyColumn(),
        solution="4-2 4-2 4-6",
        losing=(
            Slip(
                "8-6, 4-2 8-6, 4-2 4-2 8-6",
                N_("That %(4D)s took the place that its twin needed."),
            ),
        ),
    ),
    Lesson(
        key="streets",
        variant=VARIANTS["streets"],
        title=N_("Red on black"),
        sentence=N_("In Streets, red cards go on black ones and black on red, whatever the suit."),
        praise=N_("Each card has twice as many places to go. Cards still go home by suit."),
        columns=("AC 5S 6H", "QD 7H", "KS 7S", "9H 6D", "2H JD"),
        goal=SendHome(card("AC")),
        solution="1-3 1-3 1-f",
        losing=(Slip("4-3", N_("The %(6D)s took the only black seven, which the %(6H)s needed.")),),
        illegal=(Slip("1-2", N_("Red cannot go on red here. The %(6H)s needs a black seven.")),),
    ),
    Lesson(
        key="maria",
        variant=VARIANTS["maria"],
        title=N_("Nine columns, red on black"),
        sentence=N_("In Maria, red cards go on black ones and black on red, in only nine columns."),
        praise=N_("With one column fewer, an empty one is worth all the more."),
        columns=(
            *("2C KH", "4S TH", "8D 9S", "JD 5C", "3D TS"),
            *("2D 8H", "7D 2S", "6S KC", "JH 5S"),
        ),
        goal=EmptyColumn(),
        solution="3-2 3-2",
        losing=(
            Slip("6-3", N_("The %(8H)s has buried the one column that you could empty.")),
            Slip("3-2 6-2", N_("The %(8H)s took the place that the %(8D)s needed.")),
        ),
        illegal=(Slip("3-5", N_("Black cannot go on black here. The %(9S)s needs a red ten.")),),
    ),
    Lesson(
        key="indian",
        variant=VARIANTS["indian"],
        title=N_("Any suit but its own"),
        sentence=N_("In Indian a card goes on the next higher card of any suit but its own."),
        praise=N_("A face-down card turns up by itself, as soon as it is uncovered."),
        columns=("<QC> AS 5H", "<8D> 9C 6H", "<3S> JS 6D", "<TH> 2D KC", "<7C> 4C 9S"),
        goal=SendHome(card("AS")),
        solution="1-3 1-f",
        illegal=(
            Slip("1-2", N_("A heart cannot go on a heart here. Any other six will do, red too.")),
            Slip("1-fx2", N_("The %(AS)s is under the %(5H)s, which needs a six of another suit.")),
        ),
    ),
    Lesson(
        key="number-ten",
        variant=VARIANTS["number-ten"],
        title=N_("Runs of red and black"),
        sentence=N_("In Number Ten, runs are built in alternating colours, and move as one."),
        praise=N_("Every card that you turn up gives you more to play with."),
        columns=(
            *("<3C> <AH> 9H 8S 7D", "<5S> <JD> KD TC", "<2H> <6C> 4S 9D"),
            *("<8H> <QS> 7C 2S", "<TD> <3H> 6S KH"),
        ),
        goal=TurnUp(1),
        solution="1-2x3",
        losing=(
            Slip("3-2", N_("The %(9D)s turned nothing up, and took the place of the whole run.")),
        ),
        illegal=(
            Slip("1-2", N_("The %(7D)s has nowhere to go alone. Tap the %(9H)s to move the run.")),
        ),
    ),
    Lesson(
        key="rank-and-file",
        variant=VARIANTS["rank-and-file"],
        title=N_("Most cards are face down"),
        sentence=N_(
            "Rank and File builds in alternating colours: choose the moves that turn a card up."
        ),
        praise=N_("When two cards fit one place, move the one that lies on a face-down card."),
        columns=(
            *("<2D> <9H> <KS> 6C", "<4S> <TD> <JC> 7H", "<AH> <5C> <3D> 8S"),
            *("<QH> <6S> <2C> KD 7D", "<9C> <4H> <TS> 3S"),
        ),
        goal=TurnUp(2),
        solution="2-3 1-3",
        losing=(
            Slip(
                "4-3, 1-2 4-3, 1-4 4-3x2",
                N_("The %(7D)s turned nothing up, and took the place that the %(7H)s needed."),
            ),
        ),
    ),
    Lesson(
        key="sixty-thieves",
        variant=VARIANTS["sixty-thieves"],
        title=N_("Three of every card"),
        sentence=N_(
            "Sixty Thieves has three of every card, but here only two of the fours can go home."
        ),
        praise=N_("With three to choose from, always look at what lies under each."),
        columns=(
            *("KC", "KS 4D", "9H", "JC", "2S AC 4D", "7S"),
            *("QD", "6H", "5S AH 4D", "TS", "8C", "KH"),
        ),
        home="3D 3D",
        goal=CardsHome(4),
        solution="5-f 5-f 9-f 9-f",
        losing=(
            Slip(
                "2-f, 5-f 2-f, 9-f 2-f, 5-f 5-f 2-f, 9-f 9-f 2-f",
                N_("That %(4D)s freed only a king. The other two each lay on an ace."),
            ),
        ),
    ),
)

"""Why a word, a layout, a position or a record cannot be read."""

from app.engine import malformed as bad
from app.engine.reading import unreadable as why
from app.reason import N_
from app.words.sentences import ByField, Plural, word

_GUESSED = N_(
    "%(cause)s The game was guessed to be %(variant)s. If it is another, name it on a “Game:” line."
)

word(
    {
        bad.NotACard: N_("%(text)s is not a card. Write a rank and a suit, like 9H."),
        bad.NotAMove: N_("%(text)s is not a move. Moves look like d, 3-7, w-f, 9H-7 or 3-7x4."),
        bad.CommandForAMove: N_("%(text)s is a command, not a move."),
        bad.NoSuchGame: N_("There is no game called %(text)s. The games are %(keys)s."),
        bad.MisspeltGame: N_("There is no game called %(text)s. Did you mean %(meant)s?"),
        bad.NotADealNumber: N_("%(text)s is not a deal number. Use digits, like 617."),
        bad.DealNumberOutOfRange: N_("Deal numbers run from 1 to %(last)s, not %(text)s."),
        bad.OtherShuffle: N_(
            "%(text)s has no deal number here: PySolFC shuffles its “ms” deals after %(last)s "
            "in another way. Write out its cards instead."
        ),
        bad.RulesTooLong: N_("House rules can have at most %(most)s characters."),
        bad.NotAHouseRule: N_(
            "%(text)s is not a house rule. Write key=value. The keys are %(keys)s."
        ),
        bad.Span: N_("%(least)s to %(most)s"),
        bad.Either: N_("%(one)s or %(other)s"),
        bad.NotAChoice: N_("%(key)s must be %(choices)s, not %(text)s."),
        bad.RuleGivenTwice: N_("%(key)s is given twice, with different values."),
        bad.NothingFaceUp: N_(
            "hidden=%(hidden)s leaves no card face up in a column of %(depth)s. "
            "It can be %(most)s at most."
        ),
        bad.PackTooSmall: Plural(
            "%(columns)s columns of %(depth)s need %(needed)s cards, "
            "but there are only %(cards)s to deal from %(count)s deck.",
            "%(columns)s columns of %(depth)s need %(needed)s cards, "
            "but there are only %(cards)s to deal from %(count)s decks.",
        ),
    }
)

# The text as a whole, and which game it is of.
word(
    {
        why.AtLine: N_("Line %(line)s: %(cause)s"),
        why.InAGuessedGame: _GUESSED,
        why.InAnAssumedGame: _GUESSED,
        why.InOneOfSeveralGames: N_(
            "%(cause)s The game was guessed to be %(variant)s, but the deal also fits %(alike)s. "
            "If it is another, name it on a “Game:” line."
        ),
        why.IllegalInRecord: N_("Move %(number)s, %(move)s, is illegal. %(cause)s"),
        why.TextTooLong: N_("The text is too long. It can have at most %(most)s characters."),
        why.TooManyLines: N_("The text is too long. It can have at most %(most)s lines."),
        why.LineTooLong: N_("Only a line of moves may be longer than %(most)s characters."),
        why.TooMuchBesideMoves: N_(
            "There is too much text here to be one game. Keep only the deal and its moves."
        ),
        why.TooManyMoves: N_(
            "A game can have at most %(most)s moves, counting those that were undone."
        ),
        why.NotText: N_(
            "This file cannot be read as plain text. Paste its text instead, "
            "or save it again as a text file (.txt, in UTF-8)."
        ),
        why.OtherKindOfFile: ByField(
            "kind",
            {
                "picture": N_(
                    "This is a picture, and cards cannot be read from one. Type the deal instead."
                ),
                "pdf": N_("This is a PDF. Copy the deal from it, and paste it as text."),
                "office": N_(
                    "This is a document from Word, Excel or the like. "
                    "Copy the deal from it, and paste it as text."
                ),
                "zip": N_(
                    "This is a zip file, or a document packed like one. "
                    "Open it, and paste the deal as text."
                ),
            },
        ),
        why.OtherFormat: N_(
            "This is %(format)s, and only plain text is read. Give a “Deal:” line with a number, "
            "or a “Stock:” line followed by the columns."
        ),
        why.NoDeal: N_(
            "There is no deal here. Give a “Deal:” line with a number, "
            "or a “Stock:” line followed by the columns."
        ),
        why.AddressOfNoDeal: N_(
            "This address does not say which deal it is. Open it in your browser instead, "
            "or give the game and its deal number, like “Lucas #617”."
        ),
        why.StrayLine: N_(
            "%(text)s is not a column of cards. If these are moves, put “Moves:” before them."
        ),
        why.MisspeltHeading: N_("%(text)s is not a heading. Did you mean %(meant)s?"),
        why.HeadingRepeated: N_(
            "%(heading)s was already given on line %(earlier)s. A file holds one game."
        ),
        why.NoteOnAHeading: N_(
            "The note %(text)s is not understood, so take it out. Write the stock in drawing "
            "order, and the waste and each column from the bottom card to the top."
        ),
        why.TwoDealNumbers: N_(
            "Both %(one)s and %(other)s could be the deal number. Give it on a “Deal:” line."
        ),
        why.RulesWithoutHeading: N_("House rules need a line that begins “Rules:”."),
        why.RuleInWords: N_(
            "%(text)s is not among the rules in play. House rules need a line that begins "
            "“Rules:”, such as “Rules: %(rule)s”. Give one, or take these words out."
        ),
        why.OtherRulesAsked: N_("These are not the house rules that were asked for."),
        why.TitleOfNoGame: N_(
            "There is no game called %(text)s here. Name one on a “Game:” line. "
            "The games are %(keys)s."
        ),
        why.OtherGameAsked: N_("This is a game of %(named)s, but %(asked)s was asked for."),
        why.TitleOfTwoGames: N_(
            "This could be a game of %(one)s or of %(other)s. Say which on a “Game:” line."
        ),
        why.StockOrTable: N_(
            "This line could be a column of %(as_table)s, or end the stock of %(as_stock)s. "
            "Say which game it is on a “Game:” line."
        ),
    }
)

# The cards of a deal.
word(
    {
        why.OtherCardsThanDeal: N_(
            "These are not the cards of deal %(number)s. Give only one or the other."
        ),
        why.NoStock: N_("There is no stock. Add a line that begins “Stock:”."),
        why.WrongColumnCount: Plural(
            "The deal has %(count)s column, but %(variant)s has %(columns)s. "
            "Write the stock on one line, and one column on each line after it.",
            "The deal has %(count)s columns, but %(variant)s has %(columns)s. "
            "Write the stock on one line, and one column on each line after it.",
        ),
        why.ColumnMissing: N_(
            "Column %(column)s is missing. Give every column a numbered line, even an empty one."
        ),
        why.ColumnRepeated: N_("Column %(column)s was already given on line %(earlier)s."),
        why.WrongDepth: Plural(
            "Column %(column)s has %(count)s card, but %(variant)s deals %(depth)s to each.",
            "Column %(column)s has %(count)s cards, but %(variant)s deals %(depth)s to each.",
        ),
        why.NothingDealtFaceDown: N_(
            "Column %(column)s has the wrong cards in <>: %(variant)s deals no card face down."
        ),
        why.WrongCardsFaceDown: Plural(
            "Column %(column)s has the wrong cards in <>: "
            "%(variant)s deals only the first %(count)s card face down.",
            "Column %(column)s has the wrong cards in <>: "
            "%(variant)s deals only the first %(count)s cards face down.",
        ),
        why.AceWritten: N_("Aces start home, so leave out the %(card)s."),
        why.CardsMissing: Plural("%(cards)s is missing.", "%(cards)s are missing."),
        why.ManyCardsMissing: Plural(
            "%(count)s card is missing: %(cards)s.",
            "%(count)s cards are missing, among them %(cards)s.",
        ),
        why.CardDoubled: Plural(
            "%(card)s is written %(times)s times (on line %(lines)s), but the game has %(decks)s.",
            "%(card)s is written %(times)s times (on lines %(lines)s), but the game has %(decks)s.",
        ),
        why.DoubledAndMissing: "%(doubled)s %(missing)s",
    }
)

# The cards of a game in progress.
word(
    {
        why.CardsUnaccounted: ByField(
            "home",
            {
                False: "%(cause)s",
                True: N_(
                    "%(cause)s A card after “Foundations:” stands for itself "
                    "and all those beneath it."
                ),
            },
        ),
        why.WrongColumnCountInPlay: Plural(
            "The table has %(count)s column, but %(variant)s has %(columns)s. "
            "Give every column a numbered line, such as “7:”, even an empty one.",
            "The table has %(count)s columns, but %(variant)s has %(columns)s. "
            "Give every column a numbered line, such as “7:”, even an empty one.",
        ),
        why.PositionInRows: N_(
            "A game in progress cannot be written in rows. "
            "Give every column a numbered line, such as “7:”, even an empty one."
        ),
        why.TooManyFoundations: Plural(
            "A suit has %(count)s foundation, which is too few for %(cards)s. "
            "Write only its top card.",
            "A suit has %(count)s foundations, which is too few for %(cards)s. "
            "Write only the top card of each.",
        ),
        why.FaceDownOutsideColumns: N_(
            "%(card)s cannot be in <>: the waste and the foundations lie face up."
        ),
        why.FaceDownOnTop: N_(
            "%(card)s cannot lie face down on top of column %(column)s: a top card is turned up."
        ),
        why.FaceDownOverFaceUp: N_(
            "%(card)s cannot lie face down above a face-up card in column %(column)s."
        ),
        why.TooManyFaceDown: Plural(
            "Column %(column)s has %(count)s card in <>, "
            "but %(variant)s deals %(hidden)s face down.",
            "Column %(column)s has %(count)s cards in <>, "
            "but %(variant)s deals %(hidden)s face down.",
        ),
        why.NotRedeals: N_(
            "%(text)s does not say how many redeals are used. Write “Redeals: 1 used”, "
            "or allow them with a house rule such as “Rules: redeals=1”."
        ),
        why.RulesHaveNoRedeals: N_(
            "This game has no redeals. Allow them with a house rule such as “Rules: redeals=1”."
        ),
        why.WrongRedeals: N_("The redeals cannot be %(text)s in a game with %(rule)s."),
        why.RedealsInADeal: N_(
            "Only a game in progress can have used a redeal, and that needs a “Waste:” line."
        ),
    }
)

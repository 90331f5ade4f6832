"""What forum posts, spreadsheets and phones make of a deal: it is read right, or refused."""

import io
import json
import re
import textwrap
import zipfile

import pytest

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError, MalformedError, RulesError
from app.engine.reader import MAX_MOVES, read_record
from app.engine.rules import with_house_rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.writer import layout_text
from tests.support import WINS

TYPED = WINS.with_name("typed")


def layout(key="forty-thieves", number=617):
    return layout_text(numbered_deal(VARIANTS[key], number))


def file(name):
    return (TYPED / f"{name}.txt").read_text()


def refusal(text, *asked):
    with pytest.raises(RulesError) as raised:
        read_record(text, *asked)
    return raised.value


def is_617_of(key, record):
    deal, wanted = record.game.deal, numbered_deal(VARIANTS[key], 617)
    return (deal.variant, deal.rules, deal.cards) == (wanted.variant, wanted.rules, wanted.cards)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("title-unlimited", "forty-thieves"),
        ("title-from-maria", "forty-thieves"),
        ("title-60-thieves", "sixty-thieves"),
        ("pysol-ms-number", "forty-thieves"),
        ("indian-no-brackets", "indian"),
        ("numbered-columns", "forty-thieves"),
        ("rows", "forty-thieves"),
        ("tableau-heading", "forty-thieves"),
        ("stock-64", "forty-thieves"),
        ("ten-columns", "forty-thieves"),
    ],
)
def test_files_that_people_sent(name, key):
    assert is_617_of(key, read_record(file(name)))


def columns(change, heading=""):
    def changed(text):
        talon, *lines = text.splitlines()
        return "\n".join([talon, heading, *map(change, range(1, 17), lines)])

    return changed


def rows(separator=" ", label="", heads=""):
    def changed(text):
        talon, *lines = text.splitlines()
        head = separator.join(heads.format(n) for n in range(1, len(lines) + 1))
        across = enumerate(zip(*map(str.split, lines), strict=True), 1)
        return "\n".join([talon, head, *(label.format(n) + separator.join(r) for n, r in across)])

    return changed


def cards(change):
    symbols = dict(zip("CSHD", "♣♠♥♦", strict=True))
    return lambda text: re.sub(
        r"\b([A2-9TJQK])([CSHD])\b",
        lambda card: change.format(card[1].replace("T", "10"), symbols[card[2]]),
        text,
    )


def wrapped(text, width=60):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def quoted(text):
    return textwrap.indent(text, "> > ")


FORMS = {
    "a reply": lambda text: f"On Tue, 3 Jan, Josephine <j@example.org> wrote:\n{quoted(text)}",
    "a code fence": lambda text: f"Try this:\n\n```text\n{text}```\nGood luck!",
    "BBCode": lambda text: f'[quote="Josephine"][b]Hard![/b]\n[code]{text}[/code][/quote]',
    "coloured suits": cards("[color=red]{}{}[/color]"),
    "a letter": lambda text: (
        f"Hi Josephine,\nAs promised :)\n{text}\nThanks, Lucas\n--\nSent on 4G"
    ),
    "HTML": lambda text: f"<p>{text.replace('<', '&lt;').replace(chr(10), '<br>')}</p>",
    "bold headings": lambda text: text.replace("Talon:", "**Stock:**"),
    "a cell for the colon": lambda text: text.replace(":", " :").replace(" ", "\t"),
    "a stray blank line": columns(lambda n, line: line + "\n" * (n == 1)),
    "bullets": columns(lambda n, line: f"- {line}"),
    "a numbered list": columns(lambda n, line: f"{n}. {line}"),
    "Column 1:": columns(lambda n, line: f"Column {n}: {line}"),
    "Col 1 -": columns(lambda n, line: f"Col {n} – {line}", "Tableau (10 columns):"),
    "T1)": columns(lambda n, line: f"T{n}) {line}"),
    "from 0": columns(lambda n, line: f"{n - 1}: {line}"),
    "columns called rows": columns(lambda n, line: f"Row {n}: {line}"),
    "labels above": columns(lambda n, line: f"Pile {n}\n{line}"),
    "sorted as text": lambda text: "\n".join(sorted(FORMS["Column 1:"](text).splitlines())),
    "a ruled line": columns(lambda n, line: line, "-----------"),
    "a Markdown table": columns(lambda n, line: f"| {n} | {line} |", "| No | Cards |\n|---|---|"),
    "empty piles": lambda text: f"Foundations: (empty)\nWaste: none\n{text}",
    "empty piles, wrapped": lambda text: f"Foundations: -\nWaste:\n{wrapped(text)}",
    "empty piles below": lambda text: f"{wrapped(text)}\nWaste (0):\nFoundations:",
    "the stock last": lambda text: wrapped("{2}\n{0}".format(*text.partition("\n"))),
    "the stock below its heading": lambda text: text.replace("Talon: ", "Draw pile (64 cards)\n"),
    "a heading over it all": lambda text: f"Layout:\n{wrapped(text)}",
    "wrapped, with a heading": lambda text: wrapped(columns(lambda n, x: x, "Columns")(text), 100),
    "rows": rows(),
    "labelled rows": rows(label="Row {}: "),
    "rows under a wrapped stock": lambda text: wrapped(rows()(text), 75),
    "a sheet of rows": rows("\t", heads="Column {}"),
    "a sheet with row numbers": rows(";", label="{};", heads="{}"),
    "a sheet without colons": lambda text: "sep=,\n" + text.replace(":", "").replace(" ", ","),
    "a sheet with an index": columns(lambda n, line: f"{n},{line.replace(' ', ',')},,,"),
    "full stops": lambda text: text.replace("\n", ".\n"),
    "curly quotes": lambda text: f"“{text.strip()}”\n\nSent from my iPhone",
    "a space before the suit": cards("{} {}\ufe0f"),
    "the suit first": cards("{1}{0}"),
    "no spaces": lambda text: cards("{}{}")(text).replace(" ", ""),
    "wide letters": lambda text: text.translate({n: n + 0xFEE0 for n in range(33, 127)}),
}


@pytest.mark.parametrize("key", ["forty-thieves", "lucas", "indian", "number-ten", "sixty-thieves"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_deal_that_the_clean_file_gives(form, key):
    text = FORMS[form](layout(key))
    assert is_617_of(key, read_record(text))
    assert is_617_of(key, read_record(text, VARIANTS[key]))


@pytest.mark.parametrize(
    "moves",
    [
        "Moves: 1. 2-1 2. 8-7 3. d",
        "Solution:\n1) 2 -> 1\n2) 8 → 7\n3) D.",
        "Moves (3): 2 – 1, 8 - 7, d\n\nShould I undo that, or is 3-7 better?\nAda",
        "Moves\t2-1\t8-7\n> d\nResult: playing",
    ],
)
def test_moves_as_people_type_them(moves):
    assert list(map(str, read_record(f"Deal: 2\n{moves}").game.line)) == ["2-1", "8-7", "d"]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Number 10 #617", "number-ten"),
        ("Maria Luisa #ms617", "maria"),
        ("Lucas 617", "lucas"),
        ("Lucas 617, two decks", "lucas"),
        ("Deal: 617\nSee also https://example.org/play/streets/5", "forty-thieves"),
        ("# https://example.org/play/streets/5\nDeal: 617", "forty-thieves"),
        (f"https://example.org/play/streets/617\n{layout()}", "streets"),
        ("Game: Lucas, deal 617.", "lucas"),
        ("Game,Lucas\nDeal,617", "lucas"),
        ("Post #3\nStreets, game no. 617", "streets"),
        ("Can anyone win Rank & File deal 617?", "rank-and-file"),
        ("## Lucas deal\nSeed: 617", "lucas"),
        ("Josephine, which is like Forty Thieves with runs\nDeal: 617", "josephine"),
        ("Lucas, from Tuesday's paper\nDeal: #ms617", "lucas"),
        ("Forty Thieves with limited undo #617", "forty-thieves"),
        ("Forty Thieves deal from Josephine\nDeal: 617", "forty-thieves"),
        ("Forty Thieves #617\nDecks: 2\nLove,\nMaria", "forty-thieves"),
        ("Hi Maria, try this one\nDeal: 617", "forty-thieves"),
        ("Marie's puzzle #617", "forty-thieves"),
        ("streets (from the club)\nDeal: 617", "streets"),
        ("Still trying #617", "forty-thieves"),
        ("Solution #617", "forty-thieves"),
        ("Name: a hard one, harder than Spider\nDeal: 617\n# Maria", "forty-thieves"),
        ("Eighty Thieves\nGame: limited\nDeal: 617", "limited"),
        (f"Maria gave me this\n{layout()}", "forty-thieves"),
        (f"Lucas or Limited?\n{layout('limited')}", "limited"),
        (f"From Maria\n{layout('maria')}", "maria"),
    ],
)
def test_a_title_gives_the_game_that_is_meant(text, key):
    assert is_617_of(key, read_record(text))


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (file("title-unknown-game"), "unknown-game", "no game called “Eighty Thieves”"),
        (f"Emperor\n{layout()}", "unknown-game", "no game called “Emperor”"),
        ("Streets and Alleys #617", "unknown-game", "“Streets and Alleys”"),
        ("Double Limited\nDeal: 617", "unknown-game", "“Double Limited”"),
        ("Grandfather #617", "unknown-game", "“Grandfather”"),
        ("Lucsa #617", "unknown-game", "Did you mean Lucas?"),
        ("Lucsa 617", "unknown-game", "Did you mean Lucas?"),
        ("Lucsa No. 617", "unknown-game", "Did you mean Lucas?"),
        ("Forty Theives 617", "unknown-game", "Did you mean Forty Thieves?"),
        (f"Josefine 617\n{layout()}", "unknown-game", "Did you mean Josephine?"),
        (f"Emperor 617\n{layout()}", "unknown-game", "no game called “Emperor”"),
        ("Eighty Thieves 617", "unknown-game", "no game called “Eighty Thieves”"),
        ("Forty Thieves in 1987", "malformed", "There is no deal here"),
        ("A deal from Lucas", "malformed", "There is no deal here"),
        ("http://example.org/play/lucsa/617", "unknown-game", "Did you mean Lucas?"),
        ("http://example.org/play/lucas/6.17", "bad-deal-number", "“6.17”"),
        ("http://example.org/play/lucas/617?rules=decks%3D9", "bad-rules", "decks must be"),
        ("http://example.org/games/aB3x", "malformed", "does not say which deal"),
        ("http://example.org/rules/lucas", "malformed", "does not say which deal"),
        ("Game: streets\n/play/lucas/617", "other-game", "a game of Lucas, but Streets"),
        ("Lucas\n/play/forty-thieves/617", "ambiguous-game", "Lucas or of Forty Thieves"),
        ("/play/lucas/617 or /play/lucas/618", "malformed", "Both “617” and “618”"),
        ("A hard Rank n File deal\nDeal: 617", "unknown-game", "Did you mean Rank and File?"),
        (f"Josefine\n{layout()}", "unknown-game", "Did you mean Josephine?"),
        ("Limited time offer #617", "ambiguous-game", "Forty Thieves or of Limited"),
        ("A deal from Lucas\nDeal: 617", "ambiguous-game", "Forty Thieves or of Lucas"),
        ("Forty Thieves: Lucas beats me #617", "ambiguous-game", "Forty Thieves or of Lucas"),
        ("Lucas or Limited? #617", "ambiguous-game", "Limited or of Lucas"),
        ("# Lucas\nDeal: 617", "ambiguous-game", "Forty Thieves or of Lucas"),
        (f"{layout()}Josephine", "ambiguous-game", "Forty Thieves or of Josephine"),
        (file("maria-wrapped"), "ambiguous-game", "of Forty Thieves, or end the stock of Maria"),
        ("Deal 617, attempt #2", "malformed", "Both “617” and “2”"),
        ("Lucas #6.17", "bad-deal-number", "“6.17” is not a deal number"),
        ("Deal,1.23457E+19", "bad-deal-number", "“1.23457E+19” is not a deal number"),
        ("Deal: ms32000", "bad-deal-number", "in another way"),
        ("Decks: 1\nDeal: 617", "bad-rules", "House rules need a line"),
        ("Redeals: 1\nDeal: 617", "malformed", "“Rules: redeals=1”"),
        ("Deal: 2\n2-1 d d", "malformed", "put “Moves:” before them"),
        ("Deal: 2\nMoves: d\nand then\nd", "bad-move", "Line 3: “and” is not a move"),
        ("Deal: 2\nMoves: d\ndd", "bad-move", "Line 3: “dd” is not a move"),
        ("Deal: 2\nMoves: resign d", "illegal-move", "This game is over: it was given up."),
        (layout().replace("Talon:", "Stock (top card last):"), "malformed", "“top card last”"),
        (file("numbered-columns").replace("7:", "6:"), "bad-layout", "6 was already given"),
        (re.sub("7:.*", "", file("numbered-columns")), "bad-layout", "Column 7 is missing"),
        (file("rows").replace(" 5D 6C", " 6C"), "bad-layout", "Line 3: 5D is missing"),
        (json.dumps({"talon": ["2H"]}), "malformed", "This is JSON, and only plain text"),
        (f"See:\n{json.dumps([['KS'], ['8C']], indent=2)}", "malformed", "This is JSON"),
        (r"{\rtf1\ansi Deal: 617}", "malformed", "This is RTF"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, code, message):
    error = refusal(text)
    assert message in str(error)
    assert error.reason.code == code


@pytest.mark.parametrize(
    "form",
    [
        "http://127.0.0.1:8172{}",
        "example.org/patience{}#board",
        "Maria, try this one: <https://example.org{}>",
        "Hi!\nPost #3 has https://example.org{}.\nLove,\nMaria",
        "[Lucas #617](https://example.org{})",
        "[url=https://example.org{0}]https://example.org{0}[/url]",
        "Lucas #617\nhttps://example.org{}\nMoves: d",
    ],
)
@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("", ""),
        ("?rules=redeals%3D1", "redeals=1"),
        ("?from=mail&rules=waste%3Dany+redeals%3D1", "waste=any redeals=1"),
    ],
)
def test_the_address_of_a_deal_is_that_deal(form, query, rules):
    record, lucas = read_record(form.format(f"/play/lucas/617{query}")), VARIANTS["lucas"]
    assert record.game.deal == numbered_deal(lucas, 617, with_house_rules(lucas.rules, rules))
    assert not record.guessed


@pytest.mark.parametrize(
    ("title", "rule"),
    [
        ("Forty Thieves with one redeal", "redeals=1"),
        ("Forty Thieves with a redeal from Tuesday's paper", "redeals=1"),
        ("Forty Thieves (2 re-deals allowed)", "redeals=2"),
        ("Forty Thieves (redeals: 1)", "redeals=1"),
        ("Forty Thieves with redeals", "redeals=1"),
        ("Forty Thieves - two decks, three passes", "redeals=2"),
        ("Forty Thieves\nOne redeal allowed", "redeals=1"),
        ("Game: Streets with unlimited redeals", "redeals=unlimited"),
        ("Lucas 617 with one redeal", "redeals=1"),
        ("Single-deck Forty Thieves", "decks=1"),
        ("Josephine #617, 3 packs", "decks=3"),
        ("Forty Thieves, 10 columns of 5", "depth=5"),
        ("Forty Thieves, 1 face down", "hidden=1"),
        ("Forty Thieves in alternating colours", "build=alternate"),
        ("Streets with runs", "runs=yes"),
        ("Limited, aces start home", "aces=yes"),
        ("Maria, any waste card plays", "waste=any"),
    ],
)
def test_a_house_rule_in_words_needs_its_line(title, rule):
    for deal in ("Deal: 617", layout()):
        error = refusal(f"{title}\n{deal}")
        assert error.reason.code == "bad-rules"
        assert f"“Rules: {rule}”" in str(error)
    assert read_record(f"{title}\nRules: {rule}\nDeal: 617").game.deal.house_rules == rule
    assert read_record(f"{title}\nDeal: 617", None, rule).game.deal.house_rules == rule


@pytest.mark.parametrize(
    "title",
    [
        "I wish there were a redeal",
        "Forty Thieves: I wish there were a redeal",
        "Forty Thieves, two decks, no redeal",
        "Forty Thieves without a redeal",
        "Forty Thieves, 10 columns of 4, built in suit, one pass",
        "Forty Thieves with one redeal would be easier",
        "Forty Thieves, winnable with one redeal",
        "Forty Thieves, two columns empty",
        "One redeal, and I would have won",
        "A redeal please",
    ],
)
def test_talk_of_rules_is_no_claim(title):
    assert is_617_of("forty-thieves", read_record(f"{title}\n{layout()}"))


def zipped(name):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, "Deal: 617")
    return packed.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "This is a picture"),
        (b"\xff\xd8\xff\xe0" + bytes(2_000_000), "This is a picture"),
        (b"\0\0\0\x18ftypheic", "This is a picture"),
        (b"RIFF\n\0\0\0WEBP", "This is a picture"),
        (b"%PDF-1.7\n\0", "This is a PDF"),
        ("%PDF-1.7", "This is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "from Word, Excel"),
        (zipped("[Content_Types].xml"), "from Word, Excel"),
        (zipped("deal.txt"), "This is a zip file"),
        ("Deal: 617".encode("utf-16-le"), "cannot be read as plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_a_file_that_is_not_text_is_called_what_it_is(data, message):
    assert message in str(refusal(data))
    assert any(way in str(refusal(data)) for way in ("paste it", "paste the", "Paste", "Type"))


@pytest.mark.parametrize("key", VARIANTS)
def test_no_layout_is_read_as_a_game_of_another_shape(key):
    rules = VARIANTS[key].rules
    for asked in VARIANTS.values():
        if (asked.rules.columns, asked.rules.depth) != (rules.columns, rules.depth):
            for text in (layout(key), rows()(layout(key))):
                assert refusal(text, asked).reason.code == "bad-layout"


def test_a_column_does_not_join_the_stock():
    maria = VARIANTS["maria"]
    assert "10 columns, but Maria has 9" in str(refusal(file("ten-columns"), maria))
    assert "10 columns, but Maria has 9" in str(refusal(wrapped(layout(), 70), maria))
    assert is_617_of("maria", read_record(file("maria-wrapped"), maria))
    rules = with_house_rules(FORTY_THIEVES.rules, "depth=2")
    shallow = layout_text(numbered_deal(FORTY_THIEVES, 1, rules))
    assert "10 columns, but Maria has 9" in str(refusal(shallow, maria, "depth=2"))


@pytest.mark.parametrize("key", ["forty-thieves", "maria", "limited", "lucas"])
def test_a_stock_wrapped_at_any_width_is_the_same_deal_or_a_question(key):
    for width in range(14, 190, 3):
        text = wrapped(layout(key), width)
        assert is_617_of(key, read_record(text, VARIANTS[key]))
        try:
            outcome = is_617_of(key, read_record(text))
        except MalformedError as error:
            outcome = error.reason.code == "ambiguous-game" and VARIANTS[key].name in str(error)
        assert outcome, width


def test_lines_of_a_square_table_are_columns_unless_the_text_says_rows():
    rules = "columns=5 depth=5"
    deal = numbered_deal(FORTY_THIEVES, 1, with_house_rules(FORTY_THIEVES.rules, rules))
    for form in (str, rows(label="Row {}: "), rows(heads="{}")):
        assert read_record(form(layout_text(deal)), None, rules).game.deal.cards == deal.cards


@pytest.mark.parametrize("key", ["lucas", "limited", "maria", "sixty-thieves", "indian"])
@pytest.mark.parametrize("line", [0, 1, -1])
def test_a_card_left_out_is_named_and_so_is_the_guess(key, line):
    lines = layout(key).splitlines()
    lines[line], card = lines[line].rsplit(" ", 1)
    message = str(refusal("\n".join(lines)))
    assert f": {card} is missing. The game was guessed to be {VARIANTS[key].name}" in message


def test_a_shape_that_games_share_is_a_guess_and_says_so():
    assert read_record(layout("streets")).guessed
    assert read_record("Deal: 617").guessed
    assert not read_record(layout("streets"), VARIANTS["streets"]).guessed
    assert not read_record(f"Streets\n{layout('streets')}").guessed
    with pytest.raises(IllegalMoveError, match=r"also fits Josephine, Streets, Number Ten.* Rank"):
        read_record(f"{layout('streets', 24)}Moves: 5-f 1-4")


@pytest.mark.parametrize(
    "key",
    [
        "forty-thieves",
        "lucas",
        "limited",
        "maria",
        "indian",
        "number-ten",
        "rank-and-file",
        "sixty-thieves",
    ],
)
def test_a_bare_layout_stays_the_game_that_it_was_released_as(key):
    """The first game that fits is the guess, so a new one goes last in VARIANTS."""
    assert read_record(layout(key)).game.deal.variant.key == key


def test_a_title_that_the_cards_bear_out_must_agree_with_what_was_asked_for():
    streets = VARIANTS["streets"]
    assert refusal(f"Josephine\n{layout()}", streets).reason.code == "other-game"
    for title in ("Maria", "Josephine sent me this", "Streats"):
        assert is_617_of("streets", read_record(f"{title}\n{layout()}", streets))


@pytest.mark.parametrize(
    "text",
    [
        "x" * 1_000_001,
        "\n" * 50_001,
        "a" + "\u0301\u0316" * 60_000,
        "Talon: " + "KS " * 2000,
        "Good luck\n" * 501,
        ("Good luck " * 400 + "\n") * 10,
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_every_part_of_a_text_has_a_limit(text):
    assert refusal(text).reason.code == "too-long"


def test_moves_that_are_taken_back_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr("app.engine.reader.MAX_MOVES", MAX_MOVES // 100)
    tops = "Foundations: 7C KC KS KS KH KH KD KD\nWaste: KC QC JC TC 9C 8C\n"
    assert read_record(f"{tops}Moves: finish").game.moves == 6
    text = tops.replace("KD KD", "KD 3D").replace(
        "Waste:", "Talon: KD QD JD TD 9D 8D 7D 6D 5D 4D\nWaste:"
    )
    assert read_record(f"{text}Moves: {'collect undo ' * 16}").game.moves == 0
    assert refusal(f"{text}Moves: {'collect undo ' * 17}").reason.code == "too-long"


def test_a_rules_line_has_the_last_word_over_a_title():
    text = "Forty Thieves with one redeal\nRules: redeals=2\nDeal: 617"
    assert read_record(text).game.deal.house_rules == "redeals=2"

"""What a line of prose says of a deal: its game, its number and its house rules."""

import re
from dataclasses import dataclass, replace

from app.engine.reading.addresses import Address, without_addresses
from app.engine.reading.claims import Claim, labelled_claim, speaks_of_a_rule, without_claims
from app.engine.reading.typed import SEPARATORS, Line
from app.engine.rules import HOUSE_RULES
from app.engine.variants import FORTY_THIEVES, NAMES, Variant, folded, variant_named, variant_near


def _set(words: str) -> frozenset[str]:
    return frozenset(map(folded, words.split()))


# Patience games that are not played here. Some hold the name of one that is.
_OTHER_GAMES = _set(
    """Klondike FreeCell Spider Yukon Canfield Pyramid Golf Scorpion Diplomat Congress Blockade
    Busy-Aces Courtyard Deuces Corona Quadrangle Emperor Midshipman Zebra Forty-and-Eight
    Little-Forty Red-and-Black Triple-Line Waning-Moon Streets-and-Alleys Napoleons-Square
    Napoleons-Exile Ali-Baba Thieves-of-Egypt St-Helena"""
)
_KNOWN = NAMES.keys() | _OTHER_GAMES
_BEGINNINGS = {name[:end] for name in _KNOWN for end in range(1, len(name) + 1)}
_LONGEST_NAME = 6  # in words
_MOST_CLAUSES = 10  # that are looked at one by one

_GAME_WORDS = _set(
    """game deal layout position solitaire patience variant variation version rules record puzzle
    seed"""
)
# Words that leave no doubt that the name beside them is the game's.
_FILLERS = _GAME_WORDS | _set(
    """a an the my our this that here is it s of in on one no nr number typed new next today daily
    hard hardest easy easiest tough tricky difficult nice good fun great very another favourite
    favorite impossible winnable unwinnable won lost win solved unsolved stuck help please try
    challenge problem solution attempt round test example sample day week weekly month best first
    second last monday tuesday wednesday thursday friday saturday sunday re fwd subject title name
    pysol pysolfc txt csv"""
)
_MAKES_ANOTHER_GAME = _set("single double triple quadruple big little grand relaxed")
_LINKS = _set("from for with which but again where when at")
_BEFORE_A_PERSON = _set("for to with and thanks hi hello dear love wife husband friend")
_AFTER_A_PERSON = _set("s here try please")
_BEFORE_AN_ASIDE = _set("from by like unlike than")
_ADJECTIVES = ("limited", "streets", "indian")

_TO_A_PERSON = re.compile(
    r"\b(?:hi|hello|hey|dear|thanks|thank you|cheers|regards)[ ,]{1,3}\w{1,20}(?=[,.!:]|$)|@\w+"
    r"|^(?:from:|to:|cc:|(?:originally )?posted by).*|^.*(?:wrote|said):$",
    re.IGNORECASE,
)
_RULE = re.compile(rf"\b(?:{'|'.join(HOUSE_RULES)}) ?= ?[\w-]*", re.IGNORECASE)
_CLAUSE_END = re.compile(r"([,;.!?()\[\]]| - | (?=from )|:(?! ?[0-9]))")
# With whatever is stuck to it, so that 6.17 and 617b are refused rather than cut short.
_NUMBER = r"(?P<number>(?:ms)?[0-9](?:[-,.'\u2019+]?\w| (?=[0-9]{3}\b)){0,40}+)"
_NUMBER_WORD = r"(?:number|no|nr|seed)[ .,;:#=]{0,4}"
_MARKED_NUMBER = re.compile(
    rf"(?:#|\bdeal[ ,;:#=]{{0,4}}(?:{_NUMBER_WORD})?){_NUMBER}(?! thieves)", re.IGNORECASE
)
_LAST_NUMBER = re.compile(
    rf"(?P<name>.*?)[-( ,;:#]{{0,4}}(?:game[ ,;:#]{{0,4}})?(?:{_NUMBER_WORD})?\b{_NUMBER}[).!]?",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#(?![0-9]|ms[0-9]| [0-9]+$).*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Title:
    line: int
    games: tuple[Variant, ...] = ()  # those that it speaks of as games
    perhaps: tuple[Variant, ...] = ()  # names that may be a person's, or an ordinary word
    plain: bool = False  # it says little but a game's name, a number and house rules
    numbers: tuple[str, ...] = ()
    rules: str = ""
    claims: tuple[Claim, ...] = ()  # rules that it states in other ways: "Decks: 2", "one redeal"
    other_game: str = ""  # the name of a game that is not played here, or a misspelt one
    odd_name: str = ""  # words that are no game's name, but stand where one would
    linked: bool = False  # it holds the address of a deal


def read_title(line: Line) -> Title:
    """A line above the deal."""
    if line.text.startswith("#") and not _MARKED_NUMBER.fullmatch(line.text):
        return _read_comment(line)
    text, addresses = without_addresses(_COMMENT.sub("", line.text))
    title = _read_prose(line.number, text.strip())
    return _with_addresses(title, addresses) if addresses else title


def _read_prose(line: int, text: str) -> Title:
    if claim := labelled_claim(text):
        return Title(line, claims=(claim,))
    rules = " ".join(_RULE.findall(text))
    text, numbers = _without_marked_numbers(_RULE.sub("", _TO_A_PERSON.sub("", text)))
    text, claims = _without_plain_claims(text)
    if not numbers:
        text, numbers = _without_last_number(text)
    words = _words(text)
    said = _Said(words)
    games, rest, plain = said.games, said.rest, said.plain
    if plain and len(games) > 1:
        games.pop(FORTY_THIEVES, None)  # it also names the family
    others = [name for name in said.others if plain or "thie" in name.lower()]
    if not others and games.keys() <= {FORTY_THIEVES}:
        others = _misspelt(words, rest)
    only_rest = rest == [word for word in words if folded(word) not in _GAME_WORDS]
    return Title(
        line,
        tuple(games),
        tuple(said.perhaps if games else said.perhaps | said.asides),
        plain,
        numbers,
        rules,
        claims,
        other_game=others[0] if others else "",
        odd_name=" ".join(rest) if only_rest and _is_like_a_name(rest) else "",
    )


def _with_addresses(prose: Title, addresses: list[Address]) -> Title:
    """An address is a plain title, whatever stands round it, but for another game or deal."""
    named = {game: each for each in addresses if (game := variant_named(each.name))}
    if not named:
        name, number = addresses[0].name, addresses[0].number
        return Title(prose.line, numbers=(number,), other_game=name) if _is_a_name(name) else prose
    beside = [game for game in prose.games if game is not FORTY_THIEVES]
    return Title(
        prose.line,
        tuple(dict.fromkeys([*named, *beside])),
        plain=True,
        numbers=(*(each.number for each in addresses), *(prose.numbers if prose.games else ())),
        rules=" ".join([*(each.rules for each in named.values()), prose.rules]).strip(),
        claims=prose.claims,
        linked=True,
    )


def read_remark(line: Line) -> Title:
    """A line within the deal or below it, where a lone "Maria" is likely to be a signature."""
    title = replace(read_title(line), other_game="")
    return title if title.plain and title.numbers else _doubting_first_names(title)


def _read_comment(line: Line) -> Title:
    """A comment says nothing, unless it is a heading in Markdown: "## Lucas deal"."""
    text = line.text.lstrip("# ")
    title = read_title(Line(line.number, text))
    if title.linked or not (title.plain and (title.games or title.other_game)):
        return Title(line.number)
    return _doubting_first_names(title) if variant_named(text) else replace(title, plain=False)


def _doubting_first_names(title: Title) -> Title:
    sure = tuple(game for game in title.games if " " in game.name)
    doubted = tuple(game for game in title.games if game not in sure)
    return replace(title, games=sure, perhaps=doubted + title.perhaps, plain=False)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[0-9]+|&", re.sub("[\u0300-\u036f]", "", text))


def _without_plain_claims(text: str) -> tuple[str, tuple[Claim, ...]]:
    """Rules in words count as far as a title is plain, if it names a game or says nothing else."""
    if not speaks_of_a_rule(text):
        return text, ()
    clauses, opening = _CLAUSE_END.split(text, _MOST_CLAUSES), ""
    claims: list[Claim] = []
    for index, clause in enumerate(clauses):
        rest, found = without_claims(clause)
        if not _said_by(rest).plain:
            later = "".join(clauses[index:])
            break
        opening += rest
        claims += found
    else:
        later = ""
    if claims and (_said_by(opening).games or not _words(opening + later)):
        return opening + later, tuple(claims)
    return text, ()


def _said_by(text: str) -> "_Said":
    return _Said(_words(_without_last_number(text)[0]))


def _without_marked_numbers(text: str) -> tuple[str, tuple[str, ...]]:
    """The word "deal" takes their place."""
    return _MARKED_NUMBER.sub(" deal ", text), tuple(_MARKED_NUMBER.findall(text))


def _without_last_number(text: str) -> tuple[str, tuple[str, ...]]:
    """A number without a mark is the deal's if it stands alone, or after a game's name."""
    if len(text) < 100 and not folded(text).endswith("number10"):
        last = _LAST_NUMBER.fullmatch(text.strip(f"{SEPARATORS}()"))
        if last and (not last["name"] or _is_a_name(last["name"])):
            return f"{last['name']} deal", (last["number"],)
    return text, ()


def _is_a_name(text: str) -> bool:
    """Of a game, though it be misspelt or not played here."""
    said = _Said(_words(text))
    is_misspelt = not said.games and variant_near(text, strictly=True)
    return bool(variant_named(text) or is_misspelt or (said.others and said.plain))


class _Said:
    """The names among a title's words. Its dicts are sets that keep their order."""

    def __init__(self, words: list[str]) -> None:
        self.games: dict[Variant, None] = {}
        self.perhaps: dict[Variant, None] = {}
        self.asides: dict[Variant, None] = {}  # "from Maria", "limited undo"
        self.others: list[str] = []  # games that are not played here
        self.rest: list[str] = []  # the other words, fillers apart
        keys, start = [*map(folded, words), ""], 0
        while start < len(words):
            end = _end_of_name(keys, start)
            if end > start:
                self._name(words[start:end], before=keys[start - 1], after=keys[end])
            elif keys[start] == "thieves" and start and self.rest[-1:] == [words[start - 1]]:
                self.others.append(f"{self.rest.pop()} {words[start]}")
            elif keys[start] not in _FILLERS:
                self.rest.append(words[start])
            start = max(end, start + 1)

    @property
    def plain(self) -> bool:
        return not (self.rest or self.perhaps or self.asides)

    def _name(self, words: list[str], before: str, after: str) -> None:
        name = " ".join(words)
        game = NAMES.get(folded(name))
        goes_on = after and after not in _FILLERS and after not in _LINKS
        if before in _MAKES_ANOTHER_GAME:
            self.others.append(" ".join([*self.rest[-1:], name]))
            del self.rest[-1:]
        elif not game:
            self.others.append(name)
        elif before == "deal" and name.lower().startswith("number"):
            self.rest.append(name)
        elif before in _BEFORE_AN_ASIDE:
            self.asides[game] = None
        elif len(words) > 1 or after in _GAME_WORDS:
            self.games[game] = None
        elif name in _ADJECTIVES and (self.rest or goes_on):
            self.asides[game] = None
        elif goes_on or before in _BEFORE_A_PERSON or after in _AFTER_A_PERSON:
            self.perhaps[game] = None
        else:
            self.games[game] = None


def _is_like_a_name(words: list[str]) -> bool:
    """A few words, with capitals throughout or none: "Double Rail", but not "Still trying"."""
    cases = {word[0].isupper() for word in words if word != "and"}
    return len(words) <= 4 and len(cases) == 1 and all(map(str.isalpha, words))


def _end_of_name(keys: list[str], start: int) -> int:
    """Of the longest name that begins at this word; `start` if none does."""
    found, joined = start, ""
    for end, key in enumerate(keys[start : min(start + _LONGEST_NAME, len(keys) - 1)], start + 1):
        joined += key
        if joined not in _BEGINNINGS:
            break
        if joined in _KNOWN:
            found = end
    return found


def _misspelt(words: list[str], rest: list[str]) -> list[str]:
    """The words that are all but a game's name, if the title says little else."""
    unknown = [word for word in rest if word.lower() not in _LINKS]
    if not 1 <= len(unknown) <= 3:
        return []
    first = words.index(unknown[0])
    before = words[first - 1].lower() if first else ""
    if before in _BEFORE_A_PERSON or before in _BEFORE_AN_ASIDE:
        return []
    for end in range(first + 1, min(len(words), first + 4) + 1):
        name, is_owner = words[first:end], words[end : end + 1] == ["s"]
        if {*unknown} <= {*name} and not is_owner and variant_near(" ".join(name), strictly=True):
            return [" ".join(name)]
    return []

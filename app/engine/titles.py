"""What a line of prose says of a deal: its game, its number and its house rules."""

import re
from dataclasses import dataclass

from app.engine.rules import HOUSE_RULES
from app.engine.typed import Line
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

_GAME_WORDS = _set("game deal layout position solitaire patience variant record puzzle seed")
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
_BEFORE_A_PERSON = _set("from by for to with and thanks hi hello dear wife husband friend")
_AFTER_A_PERSON = _set("s and said says sent gave asked posted found showed told here")
_ADJECTIVES = _set("limited streets indian")

_TO_A_PERSON = re.compile(
    r"\b(?:hi|hello|hey|dear|thanks|thank you|cheers|regards)[ ,]{1,3}\w{1,20}(?=[,.!:]|$)|@\w+"
    r"|^(?:from:|to:|cc:|(?:originally )?posted by).*|^.*(?:wrote|said):$",
    re.IGNORECASE,
)
_RULE = re.compile(rf"\b(?:{'|'.join(HOUSE_RULES)}) ?= ?[\w-]*", re.IGNORECASE)
# With whatever is stuck to it, so that 6.17 and 617b are refused rather than cut short.
_NUMBER = r"(?P<number>(?:ms)?[0-9](?:[-,.'\u2019+]?\w| (?=[0-9]{3}\b))*+)"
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
    games: tuple[Variant, ...]  # those that it speaks of as games
    perhaps: tuple[Variant, ...]  # names that may be a person's, or an ordinary word
    plain: bool  # it says little but a game's name, a number and house rules
    number: str
    rules: str
    other_game: str  # the name of a game that is not played here, or a misspelt one
    odd_name: str  # words that are no game's name, but stand where one would


def read_title(line: Line) -> Title:
    is_comment = line.text.startswith("#") and not _MARKED_NUMBER.fullmatch(line.text)
    text = line.text.lstrip("# ") if is_comment else line.text
    text = _COMMENT.sub("", text).strip()
    rules = " ".join(_RULE.findall(text))
    text, number = _without_number(_RULE.sub("", _TO_A_PERSON.sub("", text)))
    words = re.findall(r"[^\W\d_]+|[0-9]+|&", re.sub("[\u0300-\u036f]", "", text))
    games, perhaps, others, rest = _names(words)
    plain = not (rest or perhaps)
    if is_comment and not (plain and (games or others)):
        return Title(line.number, (), (), False, "", "", "", "")
    if plain and len(games) > 1 and FORTY_THIEVES in games:
        games.remove(FORTY_THIEVES)  # it also names the family
    other_game = others[0] if others and (plain or "thie" in others[0].lower()) else ""
    if len(rest) <= 2 and set(games) <= {FORTY_THIEVES} and not other_game:
        other_game = _misspelt(words, rest)
    named = [word for word in words if word.lower() not in _GAME_WORDS]
    is_odd = rest == named and 0 < len(rest) <= 4
    return Title(
        line.number,
        tuple(games),
        tuple(perhaps),
        plain and not is_comment,
        number,
        rules,
        other_game,
        odd_name=" ".join(rest) if is_odd else "",
    )


def _without_number(text: str) -> tuple[str, str]:
    if marked := _MARKED_NUMBER.search(text):
        return f"{text[: marked.start()]} deal {text[marked.end() :]}", marked["number"]
    if len(text) < 100 and not folded(text).endswith("number10"):
        last = _LAST_NUMBER.fullmatch(text)
        if last and (not last["name"] or variant_named(last["name"])):
            return f"{last['name']} deal", last["number"]
    return text, ""


def _names(words: list[str]) -> tuple[list[Variant], list[Variant], list[str], list[str]]:
    """Our games, what may be ours, other games, and the words left that are not fillers."""
    keys = [folded(word) for word in words]
    games: dict[Variant, None] = {}
    perhaps: dict[Variant, None] = {}
    others: list[str] = []
    rest: list[str] = []
    start = 0
    while start < len(words):
        end = _end_of_name(keys, start)
        name, before = "".join(keys[start:end]), keys[start - 1] if start else ""
        after = keys[end] if end < len(keys) else ""
        if name and (name in _OTHER_GAMES or before in _MAKES_ANOTHER_GAME):
            prefix = [rest.pop()] if before in _MAKES_ANOTHER_GAME and rest else []
            others.append(" ".join(prefix + words[start:end]))
        elif name and not (before == "deal" and name.startswith("number")):
            is_doubtful = end == start + 1 and _is_doubtful(before, words[start], after)
            (perhaps if is_doubtful else games)[NAMES[name]] = None
        elif keys[start] == "thieves" and rest and rest[-1] == words[start - 1]:
            others.append(f"{rest.pop()} {words[start]}")
        elif keys[start] not in _FILLERS:
            rest.append(words[start])
        start = max(end, start + 1)
    return list(games), list(perhaps), others, rest


def _end_of_name(keys: list[str], start: int) -> int:
    """Of the longest name that begins at this word; `start` if none does."""
    found, joined = start, ""
    for end, key in enumerate(keys[start : start + _LONGEST_NAME], start + 1):
        joined += key
        if joined not in _BEGINNINGS:
            break
        if joined in _KNOWN:
            found = end
    return found


def _is_doubtful(before: str, word: str, after: str) -> bool:
    if before in ("from", "by"):
        return True
    if after in _GAME_WORDS:
        return False
    if word.lower() in _ADJECTIVES:
        return word.islower() and bool(after or (before and before not in ("thieves", *_FILLERS)))
    return before in _BEFORE_A_PERSON or after in _AFTER_A_PERSON


def _misspelt(words: list[str], rest: list[str]) -> str:
    """The words that are all but a game's name."""
    keys = ["", *(word.lower() for word in words)]
    for start in range(min(len(words), 10)):
        for end in range(min(len(words), start + 3), start, -1):
            name = words[start:end]
            is_unknown = set(name) & set(rest) and keys[start] not in _BEFORE_A_PERSON
            if is_unknown and variant_near(" ".join(name), strictly=True):
                return " ".join(name)
    return ""

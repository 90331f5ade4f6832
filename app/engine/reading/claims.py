"""House rules as a title puts them in words: "with one redeal", "two decks"."""

import re
from dataclasses import dataclass

from app.engine.rules import HOUSE_RULES, Rules, rule_words

_IN_ORDER = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen"""
_COUNTS = {word: count for count, word in enumerate(_IN_ORDER.split())}
_COUNTS |= {"a": 1, "single": 1, "double": 2, "triple": 3}
_COUNT = rf"(?:[0-9]{{1,2}}|{'|'.join(word for word in _COUNTS if word != 'a')})"
_REDEALS = "re-?deals?"
_DOWN = "(?:(?:built|build|building) )?(?:down )?(?:in |by )?"
_RUNS = "(?:runs|sequences)"
_SOME_REDEALS = " ".join(word for word in HOUSE_RULES["redeals"] if word != "0")

# Each phrase, and the words of a rule that would bear it out. A group named for a rule counts it.
_PHRASES = {
    rf"without (?:a |any )?{_REDEALS}|no {_REDEALS}": "redeals=0",
    rf"(?:unlimited|infinite|endless) (?:{_REDEALS}|passes)": "redeals=unlimited",
    rf"(?P<redeals>{_COUNT}|a)[ -]{_REDEALS}": "",
    rf"{_REDEALS}: ?(?P<redeals>[0-9])|decks: ?(?P<decks>[0-9])": "",
    rf"(?P<passes>{_COUNT})[ -]pass(?:es)?(?: through the (?:stock|deck|pack))?": "",
    rf"(?<=with ){_REDEALS}|{_REDEALS}(?= allowed| permitted)": f"redeals={_SOME_REDEALS}",
    rf"(?P<decks>{_COUNT})[ -](?:deck|pack)s?(?: of cards)?": "",
    rf"(?P<columns>{_COUNT})[ -]columns?(?: of (?P<depth>{_COUNT})(?: cards)?)?": "",
    r"(?P<hidden>[1-7]|one|two|three) face[ -]down": "",
    rf"{_DOWN}alternat(?:e|ing) colou?rs?": "build=alternate",
    rf"{_DOWN}any (?:other suit|suit but (?:their|its) own)": "build=other-suit",
    rf"{_DOWN}(?:any|regardless of) suit": "build=any",
    r"(?:built|build|building) (?:down )?(?:in|by) suit": "build=suit",
    rf"(?:moving|move?able) {_RUNS}|{_RUNS} (?:can |may )?move(?: as a unit)?"
    rf"|(?<=with ){_RUNS}|{_RUNS}(?= allowed| permitted)": "runs=yes",
    r"aces (?:start(?:ing)? |already )?(?:(?:at )?home|on the foundations)": "aces=yes",
    r"any waste card(?: plays| playable)?": "waste=any",
}
_PATTERNS = {
    re.compile(rf"\b(?:{phrase})\b", re.IGNORECASE): rule for phrase, rule in _PHRASES.items()
}
_LABELLED = re.compile(rf"({'|'.join(HOUSE_RULES)}) ?: ?([\w-]+)")
_JOINING = re.compile(
    r"\b(?:with|and|but|plus|using|played|only|just|allowed|permitted)\b", re.IGNORECASE
)
# "Won with one redeal" tells how a game went, or might go, and not what its rules are.
_OUTCOME = re.compile(
    r"\b(?:won|win|lost|(?:un)?solved|(?:un)?winnable|impossible|easy|hard|best|fun) (?:with|in\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    key: str
    words: tuple[str, ...]  # any of these bears it out

    def holds_in(self, rules: Rules) -> bool:
        return rule_words(rules)[self.key] in self.words

    @property
    def as_house_rule(self) -> str:
        return f"{self.key}={self.words[0]}"


def labelled_claim(text: str) -> Claim | None:
    """A line such as "Decks: 2"."""
    match = _LABELLED.fullmatch(text.lower())
    if match and match[2] in HOUSE_RULES[match[1]]:
        return Claim(text, match[1], (match[2],))
    return None


def speaks_of_a_rule(text: str) -> bool:
    return any(pattern.search(text) for pattern in _PATTERNS)


def without_claims(clause: str) -> tuple[str, list[Claim]]:
    """The rest of the clause, and the rules that it puts in words."""
    if _OUTCOME.search(clause):
        return clause, []
    claims: list[Claim] = []
    for pattern, rule in _PATTERNS.items():
        for match in pattern.finditer(clause):
            key, _, words = rule.partition("=")
            claims += [Claim(match[0], key, tuple(words.split()))] if rule else _counted(match)
        clause = pattern.sub(" ", clause)
    return _JOINING.sub(" ", clause) if claims else clause, claims


def _counted(match: re.Match[str]) -> list[Claim]:
    counts = {
        key: int(word) if word.isdigit() else _COUNTS.get(word.casefold(), 0)
        for key, word in match.groupdict().items()
        if word
    }
    if "passes" in counts:
        counts = {"redeals": max(0, counts["passes"] - 1)}
    return [Claim(match[0], key, (str(count),)) for key, count in counts.items()]

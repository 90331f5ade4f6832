"""The address of a numbered deal, as a browser shows it. It is only text: nothing is fetched."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

_ADDRESS = re.compile(r"https?://|www\.", re.IGNORECASE)
_PART = r"[^\s<>()\[\]#]"
_OF_A_DEAL = re.compile(
    rf"(?<!{_PART}){_PART}*?/play/(?P<name>[\w%-]+)/(?P<number>(?:ms|%23)?[0-9][\w%.,'-]*)/?"
    rf"(?:\?(?P<query>{_PART}*))?",
    re.IGNORECASE,
)
_END_OF_SENTENCE = ".,;:!?'"


@dataclass(frozen=True, slots=True)
class Address:
    name: str
    number: str
    rules: str


def holds_an_address(text: str) -> bool:
    return bool(_ADDRESS.search(text))


def without_addresses(text: str) -> tuple[str, list[Address]]:
    """The rest of the text, and the deals that it links to."""
    return _OF_A_DEAL.sub(" ", text), [_address(match) for match in _OF_A_DEAL.finditer(text)]


def _address(match: re.Match[str]) -> Address:
    query = dict(parse_qsl((match["query"] or "").rstrip(_END_OF_SENTENCE)))
    number = unquote(match["number"].rstrip(_END_OF_SENTENCE))
    return Address(unquote(match["name"]), number, query.get("rules", ""))

"""The ticket that each form of a page carries, by which a second post of it is known."""

import re
import secrets
from typing import NamedTuple

FIELD = "once"

_POSTING_FORM = re.compile(r'<form\b[^>]*\bmethod="post"[^>]*>')
_TICKET = re.compile(r"[\w-]{22,64}\.([0-9]{0,20})", re.ASCII)


class Ticket(NamedTuple):
    account_id: int | None  # of whoever the page was drawn for


def with_tickets(page: str, account_id: int | None) -> str:
    """Added to the finished page, so that no template can forget one."""
    ticket = f"{secrets.token_urlsafe(18)}.{account_id or ''}"
    return _POSTING_FORM.sub(rf'\g<0><input type="hidden" name="{FIELD}" value="{ticket}">', page)


def read_ticket(text: str) -> Ticket | None:
    match = _TICKET.fullmatch(text)
    return Ticket(int(match[1]) if match[1] else None) if match else None

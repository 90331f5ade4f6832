"""Why something cannot be done in a club."""

from app.reason import Reason


class NoSuchClub(Reason, code="no-such-club"): ...


class NoSuchInvitation(Reason, code="no-such-club"): ...


class NoSuchMember(Reason, code="no-such-player"):
    name: str


class ClubsNeedAccount(Reason, code="needs-account"): ...


class NotTheOwner(Reason, code="not-the-owner"): ...


class ClubIsFull(Reason, code="full"):
    most: int


class TooManyClubs(Reason, code="full"):
    most: int


class InvitationAlreadyReplaced(Reason, code="stale-page"): ...


class NoSuchMonth(Reason, code="no-such-day"): ...


class BadMonth(Reason, code="bad-request"): ...

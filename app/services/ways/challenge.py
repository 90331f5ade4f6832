"""A friend's deal, whose cards stay secret until one's own try at it has ended."""

from app.engine.variants import Variant
from app.services import challenges
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.errors import InvalidError
from app.services.site import Site
from app.services.ways.way import Way


class Challenge(Way):
    terms = challenges.TERMS

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        raise InvalidError(challenges.NeedsLink())

"""Practice: any cards and any rules, with nothing at stake."""

from datetime import datetime

from app.engine.variants import Variant
from app.services import importing, practice, step_up, winnable
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.errors import InvalidError
from app.services.refusals import SeveralDeals
from app.services.site import Site
from app.services.ways.way import Way
from app.store.database import Connection
from app.store.values import StoredGame


class Practice(Way):
    terms = practice.TERMS

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        if len(request.choices) > 1:
            raise InvalidError(SeveralDeals())
        if request.layout is not None:
            record = importing.read(site, caller, request.layout, variant, request.rules)
            return importing.play(site, caller, record)
        if request.winnable:
            return winnable.deal(
                site, caller, variant, request.rules, request.winnable, hurried=request.hurried
            )
        number = str(practice.random_number()) if request.deal is None else request.deal
        return practice.deal(site, caller, practice.numbered(variant, number, request.rules))

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        return step_up.note_win(connection, stored)

"""Finding a deal that is known to be winnable."""

from time import monotonic

from app.domain.kinds import Kind
from app.engine.deals import numbered_deal
from app.engine.rules import with_house_rules
from app.engine.variants import Variant
from app.services import practice
from app.services.callers import Caller
from app.services.dealing import Dealt, Winnable
from app.services.errors import NotReadyError, refusing_bad_input
from app.services.limits import Limit
from app.services.refusals import NoWinnableDeal
from app.services.site import Site
from app.solver import jobs

# Candidates go to the solver a few at a time, so that everyone who is waiting gets a turn.
_BATCH = 2
_MOST_CANDIDATES = 400
_LONGEST_WAIT = 50  # seconds: less than browsers and proxies allow
_COST = 6


def deal(site: Site, caller: Caller, variant: Variant, house_rules: str, level: Winnable) -> Dealt:
    with refusing_bad_input():
        rules = with_house_rules(variant.rules, house_rules)
    hard, give_up = level == "hard", monotonic() + _LONGEST_WAIT
    with site.limiter.charging(Limit.SEARCHES, caller.address, _COST):
        for _ in range(_MOST_CANDIDATES // _BATCH):
            numbers = [practice.random_number() for _ in range(_BATCH)]
            found = site.ask_solver(jobs.first_winnable, variant, rules, numbers, hard=hard)
            if found or monotonic() > give_up:
                break
    if found is None:  # this search was made, so it stays charged
        raise NotReadyError(NoWinnableDeal(hard))
    return practice.deal(site, caller, numbered_deal(variant, found[0], rules), Kind.WINNABLE)

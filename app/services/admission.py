"""Who may make an account on a site that is by invitation only."""

import hmac
import re
from datetime import datetime

from app.reason import Reason
from app.services.callers import hashed
from app.services.clubs.invitations import new_invitation
from app.services.errors import NotAllowedError
from app.services.games.ids import is_id
from app.services.limits import Limit
from app.services.names import require_short
from app.services.site import Site
from app.store import clubs, host, matches
from app.store.database import Connection

_LINK = re.compile(r"/(?:clubs/join|matches|invitation)/([\w-]+)", re.ASCII)


class NeedsInvitation(Reason, code="needs-invitation"): ...


class InvitationHasLapsed(NeedsInvitation): ...


def invitation_in(link: str) -> str:
    """Empty unless it is a link of the kind that invites."""
    found = _LINK.search(link)
    return found[1] if found else ""


def require_invitation(site: Site, address: str, invitation: str) -> None:
    """It may be a whole link, or only the code in it. Only wrong ones are counted."""
    if not site.settings.invitation_only:
        return
    require_short(invitation)
    if not (code := invitation_in(invitation) or invitation.strip()):
        raise NotAllowedError(NeedsInvitation())
    with site.limiter.charging(Limit.INVITATIONS, address), site.read() as connection:
        if not _lets_in(connection, code, site.now()):
            raise NotAllowedError(InvitationHasLapsed())
    site.limiter.refund(Limit.INVITATIONS, address)


def hosts_invitation(site: Site, *, replace: bool = False) -> str:
    """For the operator. There is none until it is first asked for."""
    with site.write() as connection:
        host.offer_invitation(connection, new_invitation(), replace=replace)
        code = host.invitation(connection)
    assert code
    return code


def _lets_in(connection: Connection, code: str, now: datetime) -> bool:
    if is_id(code) and (match := matches.by_id(connection, code)):
        return match.club_id is None and not match.is_closed(now)
    if (hosts := host.invitation(connection)) and hmac.compare_digest(hashed(hosts), hashed(code)):
        return True
    return clubs.by_invitation(connection, hashed(code)) is not None

"""What the host has made of the site: its name, and whether anyone may join."""

from fastapi import Request

from app.web.context import site_of
from app.words.language import _


def given_name(request: Request) -> str:
    """Empty if the host has given it none."""
    return site_of(request).settings.site_name


def site_name(request: Request) -> str:
    return given_name(request) or _("Forty Thieves")


def anyone_may_join(request: Request) -> bool:
    return not site_of(request).settings.invitation_only

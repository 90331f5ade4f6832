"""Who is calling the API."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.services.callers import Caller
from app.services.errors import NotSignedInError
from app.web.context import COOKIE, address_of

_BEARER = HTTPBearer(auto_error=False, description="From /guests, /accounts or /logins.")


async def _anyone(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    token = bearer.credentials if bearer else request.cookies.get(COOKIE, "")
    return Caller(token, address_of(request))


async def _token_holder(caller: "Anyone") -> Caller:
    if not caller.token:
        raise NotSignedInError("Send a token, as “Authorization: Bearer TOKEN”.")
    return caller


Anyone = Annotated[Caller, Depends(_anyone)]
TokenHolder = Annotated[Caller, Depends(_token_holder)]

# Adds "or no token" to the security of a route's schema.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}

"""Who is calling the API."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.services.callers import Caller
from app.services.errors import NotSignedInError
from app.web.context import caller_with, token_in_cookie
from app.web.refusals import NoToken

_BEARER = HTTPBearer(auto_error=False, description="From /guests, /accounts or /logins.")


async def _anyone(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    token = bearer.credentials if bearer else token_in_cookie(request)
    return caller_with(request, token)


async def _token_holder(caller: "Anyone") -> Caller:
    if not caller.token:
        raise NotSignedInError(NoToken())
    return caller


Anyone = Annotated[Caller, Depends(_anyone)]
TokenHolder = Annotated[Caller, Depends(_token_holder)]

# Adds "or no token" to the security of a route's schema.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}

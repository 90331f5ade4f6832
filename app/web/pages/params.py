"""What several pages take from their address."""

from typing import Annotated

from fastapi import Depends, Form, Query

from app.engine.errors import MalformedError
from app.engine.variants import FORTY_THIEVES, Variant, parse_variant
from app.services.errors import NotFoundError


async def _named(variant: str) -> Variant:
    try:
        return parse_variant(variant)
    except MalformedError as error:
        raise NotFoundError(error.reason) from None


async def _named_or_featured(variant: str = "") -> Variant:
    return await _named(variant) if variant else FORTY_THIEVES


async def _named_or_none(variant: str = "") -> Variant | None:
    return await _named(variant) if variant else None


NamedVariant = Annotated[Variant, Depends(_named)]
ChosenVariant = Annotated[Variant, Depends(_named_or_featured)]
OptionalVariant = Annotated[Variant | None, Depends(_named_or_none)]
MoveField = Annotated[int, Form(ge=0)]
MoveNumber = Annotated[int, Query(ge=0, le=1_000_000)]

"""Long lists, a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

PAGE_SIZE = 50
LAST_PAGE = 100_000


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: list[T]
    number: int  # from 1
    more: bool


def page_of(number: int, fetch: Callable[[int, int], list[T]], size: int | None = None) -> Page[T]:
    """`fetch` takes an offset and a limit. One row too many shows that there is another page."""
    size = size or PAGE_SIZE
    rows = fetch((number - 1) * size, size + 1)
    return Page(rows[:size], number, more=len(rows) > size)


def page_of_list(number: int, rows: list[T]) -> Page[T]:
    return page_of(number, lambda offset, limit: rows[offset : offset + limit])

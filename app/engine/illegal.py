"""Why a move is not allowed."""

from app.engine.cards import Card
from app.engine.errors import Illegal
from app.engine.moves import Column, Waste
from app.engine.rules import Build


class StockEmpty(Illegal): ...


class OnePassOnly(Illegal): ...


class NoRedealsLeft(Illegal): ...


class StockNotEmpty(Illegal): ...


class NothingToRedeal(Illegal): ...


class NoSuchColumn(Illegal):
    column: Column
    columns: int


class ColumnEmpty(Illegal):
    column: Column


class ColumnTooShort(Illegal):
    column: Column
    count: int


class NotARun(Illegal):
    card: Card


class RunOutsideColumn(Illegal): ...


class NotOnAFoundation(Illegal):
    card: Card


class WasteEmpty(Illegal): ...


class WasteTooShort(Illegal):
    count: int


class WasteTopNumbered(Illegal):
    written: Waste


class BuriedInWaste(Illegal): ...


class AlreadyHome(Illegal):
    card: Card


class RunSentHome(Illegal): ...


class NotNextHome(Illegal):
    card: Card
    needed: Card


class AlreadyInColumn(Illegal):
    card: Card
    column: Column


class KingOnACard(Illegal):
    card: Card
    onto: Card


class CardOnAnAce(Illegal):
    card: Card
    onto: Card


class DoesNotFit(Illegal):
    card: Card
    onto: Card
    build: Build


class TooFewEmptyColumns(Illegal):
    cards: int
    count: int  # how many it needs
    spare: int
    to_empty: bool  # whether it goes to one, which is then not spare


class NoSpareColumn(Illegal):
    cards: int
    count: int
    to_empty: bool

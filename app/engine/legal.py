"""Which moves the rules allow, and why not. All of it is judged from the player's view."""

from dataclasses import dataclass

from app.engine import illegal
from app.engine.cards import ACE, KING, Card
from app.engine.errors import IllegalMoveError
from app.engine.moves import HOME, Column, Foundation, Move, Source, Stock, Transfer, Waste
from app.engine.view import View


@dataclass(slots=True)
class Lift:
    """A card that can move, with those that lie on it, and the index of each pile that takes it."""

    source: Source
    card: Card
    cards: int
    home: int | None
    builds: list[int]  # columns whose top card it goes on
    spaces: list[int]  # empty columns
    shortcut: bool = False


def lifts(view: View) -> list[Lift]:
    """Every card that can move. The lists of moves, and the board's taps, all follow from this."""
    rules, empty = view.rules, view.empty_columns()
    wanted: dict[tuple[int, str], list[int]] = {}
    for index, column in enumerate(view.columns):
        if column:
            for suit in rules.matching_suits(column[-1].suit):
                wanted.setdefault((column[-1].rank - 1, suit), []).append(index)
    homes = view.wanted_home()

    found = []
    for source, card in view.in_play():
        face = card.rank, card.suit
        if empty or face in wanted or face in homes:
            found.append(Lift(source, card, 1, homes.get(face), wanted.get(face, []), empty))
    for card in [pile[-1] for pile in reversed(view.foundations) if pile]:
        if (builds := wanted.get((card.rank, card.suit), [])) or empty:
            found.append(Lift(Foundation(card), card, 1, None, builds, empty))

    onto_card = _longest_run(view, len(empty))
    onto_space = _longest_run(view, len(empty) - 1) if empty else 0
    for index, column in enumerate(view.columns if onto_card > 1 else ()):
        for count in range(2, min(view.run_length(index), onto_card) + 1):
            card, spaces = column[-count], empty if count <= onto_space else []
            if (builds := wanted.get((card.rank, card.suit), [])) or spaces:
                found.append(Lift(Column(index), card, count, None, builds, spaces, not rules.runs))
    return found


def stock_move(view: View) -> Stock | None:
    """What a tap on the stock does."""
    if view.stock:
        return Stock.DRAW
    return Stock.REDEAL if view.waste and view.redeals_left else None


def legal_moves(view: View) -> list[Move]:
    """Every legal move, shortcuts aside."""
    # Twins on two foundations share one notation, which means the one that is listed first.
    named: dict[tuple[Source, int], Lift] = {}
    for lift in lifts(view):
        named.setdefault((lift.source, lift.cards), lift)
    found = [lift for lift in named.values() if not lift.shortcut]
    moves: list[Move] = [stock] if (stock := stock_move(view)) else []
    moves += [Transfer(lift.source, HOME) for lift in found if lift.home is not None]
    return moves + _onto_columns(found)


def legal_shortcuts(view: View) -> list[Transfer]:
    """The runs that can travel through empty columns, where runs do not move."""
    return _onto_columns([lift for lift in lifts(view) if lift.shortcut])


def check(view: View, move: Move) -> None:
    """Raises IllegalMoveError unless this is a legal move or shortcut."""
    if isinstance(move, Stock):
        _check_stock(view, move)
        return
    card = _check_source(view, move)
    if isinstance(move.target, Column):
        _check_column(view, move, move.target, card)
    else:
        _check_home(view, move, card)


def _longest_run(view: View, spare: int) -> int:
    """How many cards can move at once. Each spare empty column doubles a shortcut's load."""
    return KING if view.rules.runs else 1 << spare


def _onto_columns(found: list[Lift]) -> list[Transfer]:
    return [
        Transfer(lift.source, Column(index), lift.cards)
        for lift in found
        for index in lift.builds + lift.spaces
    ]


def _check_stock(view: View, move: Stock) -> None:
    if move is stock_move(view):
        return
    if move is Stock.DRAW:
        raise IllegalMoveError(illegal.StockEmpty())
    if view.rules.redeals == 0:
        raise IllegalMoveError(illegal.OnePassOnly())
    if not view.redeals_left:
        raise IllegalMoveError(illegal.NoRedealsLeft())
    raise IllegalMoveError(illegal.StockNotEmpty() if view.stock else illegal.NothingToRedeal())


def _check_exists(view: View, column: Column) -> None:
    if column.index >= len(view.columns):
        raise IllegalMoveError(illegal.NoSuchColumn(column, len(view.columns)))


def _check_source(view: View, move: Transfer) -> Card:
    source, card = move.source, view.card_moved_by(move)
    if isinstance(source, Column):
        _check_exists(view, source)
        face_up = len(view.columns[source.index])
        if not face_up:
            raise IllegalMoveError(illegal.ColumnEmpty(source))
        if card is None:
            raise IllegalMoveError(illegal.ColumnTooShort(source, face_up))
        if move.count > 1 and move.count > view.run_length(source.index):
            raise IllegalMoveError(illegal.NotARun(card))
        return card
    if move.count > 1:
        raise IllegalMoveError(illegal.RunOutsideColumn())
    if isinstance(source, Waste):
        return _check_waste(view, source)
    if card is None:
        raise IllegalMoveError(illegal.NotOnAFoundation(source.card))
    return card


def _check_waste(view: View, source: Waste) -> Card:
    if not view.waste:
        raise IllegalMoveError(illegal.WasteEmpty())
    if source.index is None:
        return view.waste[-1]
    if source.index >= len(view.waste):
        raise IllegalMoveError(illegal.WasteTooShort(len(view.waste)))
    if source.index == len(view.waste) - 1:
        raise IllegalMoveError(illegal.WasteTopNumbered(source))
    if not view.waste_is_open:
        raise IllegalMoveError(illegal.BuriedInWaste())
    return view.waste[source.index]


def _check_home(view: View, move: Transfer, card: Card) -> None:
    if isinstance(move.source, Foundation):
        raise IllegalMoveError(illegal.AlreadyHome(card))
    if move.count > 1:
        raise IllegalMoveError(illegal.RunSentHome())
    if view.foundation_for(card) is None:
        raise IllegalMoveError(illegal.NotNextHome(card, Card(card.rank - 1, card.suit)))


def _check_column(view: View, move: Transfer, target: Column, card: Card) -> None:
    _check_exists(view, target)
    if target == move.source:
        raise IllegalMoveError(illegal.AlreadyInColumn(card, target))
    column = view.columns[target.index]
    if column and not view.rules.fits(card, onto := column[-1]):
        if card.rank == KING:
            raise IllegalMoveError(illegal.KingOnACard(card, onto))
        if onto.rank == ACE:
            raise IllegalMoveError(illegal.CardOnAnAce(card, onto))
        raise IllegalMoveError(illegal.DoesNotFit(card, onto, view.rules.build))
    if move.count > 1:
        _check_room(view, move.count, to_empty=not column)


def _check_room(view: View, count: int, *, to_empty: bool) -> None:
    spare = len(view.empty_columns()) - to_empty
    if count > _longest_run(view, spare):
        needed = (count - 1).bit_length()
        if not spare:
            raise IllegalMoveError(illegal.NoSpareColumn(count, needed, to_empty))
        raise IllegalMoveError(illegal.TooFewEmptyColumns(count, needed, spare, to_empty))

"""Which moves the rules allow, and why not. All of it is judged from the player's view."""

from app.engine.cards import ACE, KING, Card
from app.engine.errors import IllegalMoveError, counted
from app.engine.moves import HOME, Column, Foundation, Move, Source, Stock, Transfer, Waste
from app.engine.view import View


def legal_moves(view: View) -> list[Move]:
    """Every legal move, shortcuts aside."""
    moves: list[Move] = []
    if view.stock:
        moves.append(Stock.DRAW)
    elif view.waste and view.redeals_left:
        moves.append(Stock.REDEAL)

    in_play = view.in_play()
    moves += [
        Transfer(source, HOME) for source, card in in_play if view.foundation_for(card) is not None
    ]
    lifts = [(source, card, 1) for source, card in in_play]
    # Of twins on two foundations, the notation means the later one.
    tops = dict.fromkeys(pile[-1] for pile in reversed(view.foundations) if pile)
    lifts += [(Foundation(card), card, 1) for card in tops]
    if view.rules.runs:
        lifts += _runs(view)
    return moves + _onto_columns(view, lifts)


def legal_shortcuts(view: View) -> list[Transfer]:
    """The runs that can travel through empty columns, where runs do not move."""
    empty = len(view.empty_columns())
    if view.rules.runs or not empty:
        return []
    return [
        move
        for move in _onto_columns(view, _runs(view))
        if isinstance(move.target, Column) and move.count <= 2 ** _spare(view, move.target)
    ]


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


def _runs(view: View) -> list[tuple[Source, Card, int]]:
    return [
        (Column(index), column[-count], count)
        for index, column in enumerate(view.columns)
        for count in range(2, view.run_length(index) + 1)
    ]


def _onto_columns(view: View, lifts: list[tuple[Source, Card, int]]) -> list[Transfer]:
    empty = view.empty_columns()
    wanted: dict[tuple[int, str], list[int]] = {}
    for index, column in enumerate(view.columns):
        if column:
            for suit in view.rules.matching_suits(column[-1].suit):
                wanted.setdefault((column[-1].rank - 1, suit), []).append(index)
    return [
        Transfer(source, Column(index), count)
        for source, card, count in lifts
        for index in (*wanted.get((card.rank, card.suit), ()), *empty)
    ]


def _spare(view: View, target: Column) -> int:
    return sum(index != target.index for index in view.empty_columns())


def _check_stock(view: View, move: Stock) -> None:
    if move is Stock.DRAW:
        if not view.stock:
            raise IllegalMoveError("The stock is empty.")
    elif view.rules.redeals == 0:
        raise IllegalMoveError("This game has one pass through the stock, and no redeal.")
    elif not view.redeals_left:
        raise IllegalMoveError("There are no redeals left.")
    elif view.stock:
        raise IllegalMoveError("The stock must be empty before a redeal.")
    elif not view.waste:
        raise IllegalMoveError("The waste is empty, so there is nothing to redeal.")


def _check_exists(view: View, column: Column) -> None:
    if column.index >= len(view.columns):
        raise IllegalMoveError(f"There is no column {column}: this game has {len(view.columns)}.")


def _check_source(view: View, move: Transfer) -> Card:
    source, card = move.source, view.card_moved_by(move)
    if isinstance(source, Column):
        _check_exists(view, source)
        face_up = len(view.columns[source.index])
        if not face_up:
            raise IllegalMoveError(f"Column {source} is empty.")
        if card is None:
            raise IllegalMoveError(f"Column {source} has only {counted(face_up, 'face-up card')}.")
        if move.count > 1 and move.count > view.run_length(source.index):
            raise IllegalMoveError(f"The {card.label} is covered by cards that are not a run.")
        return card
    if move.count > 1:
        raise IllegalMoveError("Only cards in a column can move together.")
    if isinstance(source, Waste):
        return _check_waste(view, source)
    if card is None:
        raise IllegalMoveError(f"No foundation has the {source.card.label} on top.")
    return card


def _check_waste(view: View, source: Waste) -> Card:
    if not view.waste:
        raise IllegalMoveError("The waste is empty.")
    if source.index is None:
        return view.waste[-1]
    if source.index >= len(view.waste):
        raise IllegalMoveError(f"The waste has only {counted(len(view.waste), 'card')}.")
    if source.index == len(view.waste) - 1:
        raise IllegalMoveError(f"The top card of the waste is written w, not {source}.")
    if view.rules.waste == "top":
        raise IllegalMoveError("Only the top card of the waste can be played.")
    return view.waste[source.index]


def _check_home(view: View, move: Transfer, card: Card) -> None:
    if isinstance(move.source, Foundation):
        raise IllegalMoveError(f"The {card.label} is already home.")
    if move.count > 1:
        raise IllegalMoveError("Cards go to the foundations one at a time.")
    if view.foundation_for(card) is None:
        before = Card(card.rank - 1, card.suit)
        raise IllegalMoveError(
            f"The {card.label} cannot go home yet: it needs the {before.label} "
            "on top of a foundation."
        )


def _check_column(view: View, move: Transfer, target: Column, card: Card) -> None:
    _check_exists(view, target)
    if target == move.source:
        raise IllegalMoveError(f"The {card.label} is already in column {target}.")
    column = view.columns[target.index]
    if column and not view.rules.fits(card, column[-1]):
        if card.rank == KING:
            reason = "a king moves only to an empty column"
        elif column[-1].rank == ACE:
            reason = "nothing is built on an ace"
        else:
            reason = f"columns build down {view.rules.build.phrase}"
        raise IllegalMoveError(f"The {card.label} cannot go on the {column[-1].label}: {reason}.")
    if move.count > 1 and not view.rules.runs and move.count > 2 ** (spare := _spare(view, target)):
        needed = counted((move.count - 1).bit_length(), "empty column")
        besides = "" if column else " besides the one they go to"
        raise IllegalMoveError(
            f"Moving {move.count} cards needs {needed}{besides}, and you have {spare or 'none'}."
        )

"""Checks what the review says of two lines, by playing both on the true position."""

from dataclasses import dataclass, replace
from itertools import pairwise

from app.engine.cards import KING
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Column, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.solver.explaining import differences as d
from tests.solver.truth import cards_of, host_of, is_guest


@dataclass
class Replay:
    """A line, played up to its draw. A card that it turns up is left out of `columns`."""

    start: Position
    line: list

    def __post_init__(self):
        self.end, self.laid, self.moved, self.carried = self.start, [], [], []
        for move in self.line:
            if isinstance(move, Transfer):
                view, self.end = self.end.view, apply(self.end, move)
                place = HOME if move.target is HOME else host_of(view, move)
                self.laid.append((view.card_moved_by(move), place))
                self.moved += cards_of(view, move)
                if move.count > 1 and not view.rules.runs:
                    self.carried.append(view.card_moved_by(move))
        self.view = self.end.view
        hidden = zip(self.start.view.face_down, self.view.face_down, strict=True)
        self.turned = [index for index, (was, now) in enumerate(hidden) if was != now]
        self.columns = [() if i in self.turned else c for i, c in enumerate(self.view.columns)]
        self.tops = [column[-1] for column in self.columns if column]
        self.spaces = len(self.view.empty_columns())
        self.home = [card for pile in self.view.foundations for card in pile]

    def is_home(self, card):
        return card.id in [other.id for other in self.home]

    def lies_on(self, card, onto):
        return any((onto, card) in pairwise(c) for c in self.columns)

    def cover(self, card, column):
        """How many cards lie on each one like this in the column."""
        pile = self.columns[column.index]
        return [len(pile) - depth - 1 for depth, other in enumerate(pile) if other == card]

    def places(self):
        """How many of the unseen cards could be played if they were drawn."""
        unseen = [*self.end.stock, *(card for pile in self.end.face_down for card in pile)]
        return sum(
            any(
                isinstance(move, Transfer) and move.source == Waste()
                for move in legal_moves(replace(self.view, waste=(card,)))
            )
            for card in unseen
        )


def is_true_fault(fault, played, better):
    card, start = fault.card, played.start
    at_a_foot = any(column[:1] == (card,) for column in played.columns)
    more_home = played.home.count(card) > better.home.count(card)
    match fault:
        case d.FilledSpace() | d.KingInSpace():
            is_king = (card.rank == KING) == isinstance(fault, d.KingInSpace)
            return (
                is_king
                and at_a_foot
                and (card, None) in played.laid
                and (better.spaces > played.spaces)
            )
        case d.NeededRoom(_, only):
            others = [other for other, place in better.laid if place is None and other != card]
            was_only = len(start.view.empty_columns()) == 1 and not played.spaces
            is_short = not (start.stock and played.spaces)
            is_used = len(others) > 1 or better.carried or (others and (card, None) in better.laid)
            return at_a_foot and is_used and is_short and (was_only or not only)
        case d.MisspentSpace(_, other):
            return at_a_foot and other != card and (other, None) in better.laid
        case d.Covered(_, onto):
            return played.lies_on(card, onto) and start.view.foundation_for(onto) is not None
        case d.Buried(_, onto, buried, column, need):
            was_next, is_next = (
                view.foundation_for(buried) is not None for view in (start.view, played.view)
            )
            is_needed = {
                d.Need.NEXT: was_next,
                d.Need.NEXT_BY_THEN: is_next and not was_next,
                d.Need.LOW: buried.rank <= min(5, card.rank - 1),
            }[need]
            was_under = buried in start.columns[column.index][:-1] and buried not in (card, onto)
            is_over = min(played.cover(onto, column)) < max(played.cover(buried, column))
            is_put = card in played.moved and played.lies_on(card, onto)
            return is_put and was_under and is_over and is_needed
        case d.Cluttered(_, column, count):
            index = column.index
            beneath = played.view.height(index) - played.view.run_length(index)
            return card in played.moved and played.cover(card, column) and count == beneath > 0
        case d.Lengthened(_, column, count):
            was = start.view.height(column.index)
            return was == count and played.columns[column.index][count] == card
        case d.Blocked(_, onto):
            is_moved = played.lies_on(card, onto) and onto in better.moved
            return is_moved and is_why_to_move(fault, better)
        case d.TookPlace(_, onto, other, twin):
            is_other = other.id != card.id and twin == (other == card)
            return is_other and played.lies_on(card, onto) and (other, onto) in better.laid
        case d.SentHostHome(_, guest):
            return played.is_home(card) and (guest, card) in better.laid
        case d.SentPlaceHome(_, guest, where):
            return more_home and card in better.tops and is_waiting(better, guest, card, where)
        case d.TookTwinsTurn():
            twin_is_out = played.home.count(card) < start.rules.decks
            return more_home and twin_is_out and played.view.foundation_for(card) is None
    pile = start.columns[fault.column.index] if isinstance(fault, d.WrongTwin) else start.waste
    twins = [twin for twin in pile if twin == card and not played.is_home(twin)]
    return played.is_home(card) and not better.is_home(card) and any(map(better.is_home, twins))


def is_why_to_move(blocked, better):
    start, onto = better.start, blocked.onto
    match blocked:
        case d.BlockedFromHome():
            return (onto, HOME) in better.laid
        case d.BlockedFromEmptying(_, _, Column(index)):
            return onto in start.columns[index] and set(start.columns[index]) <= set(better.moved)
        case d.BlockedFromUncovering(_, _, beneath):
            return any(beneath in c[: c.index(onto)] for c in start.columns if onto in c)
    return any(onto in start.columns[index] for index in better.turned)


def is_waiting(replay, guest, host, where):
    """A card that the line turns up counts as still to come."""
    end = replay.end
    turned = tuple(end.columns[index][0] for index in replay.turned)
    return is_guest(replace(end, stock=end.stock + turned), guest, host, where)


def is_true_gain(gain, played, better):
    start = played.start
    if isinstance(gain, d.Saves):
        is_buried = played.line[-1:] == [Stock.DRAW] and played.view.waste[-1] == gain.card
        if not (is_buried and played.view.waste[:-1] == better.view.waste):
            return False
    if isinstance(gain, d.Reaches):
        was_there = gain.card in start.columns[gain.column.index][:-1]
        if not (was_there and max(played.cover(gain.card, gain.column)) > 0):
            return False
    match gain:
        case d.SavesHome(card) | d.DigsOutForHome(card):
            return better.is_home(card)
        case d.SavesToSpace(card):
            return (card, None) in better.laid
        case d.SavesOnto(card, onto, prepared):
            was_open = any(column[-1:] == (onto,) for column in start.columns)
            return (card, onto) in better.laid and prepared != was_open
        case d.PlaysFromWaste(count, card):
            left, taken = played.view.waste, better.view.waste
            return len(left) - len(taken) == count and left.count(card) > taken.count(card)
        case d.MoreSpace(column):
            emptied = start.columns[column.index] and not better.view.columns[column.index]
            return emptied and better.spaces > played.spaces
        case d.KeepsSpace(count, against):
            return better.spaces == count > against == played.spaces
        case d.TurnsUpCard(column):
            return column.index in set(better.turned) - set(played.turned)
        case d.FreesNeeded(card, _, next_home):
            is_next = better.view.foundation_for(card) is not None
            return card in better.tops and next_home == is_next and (is_next or card.rank <= 5)
        case d.DigsTowards(card, column, count, against):
            is_so = count in better.cover(card, column) and against in played.cover(card, column)
            return is_so and count < against
        case d.LeavesPlace(card, guest, where):
            has_place = any(start.rules.fits(guest, top) for top in played.tops)
            return card in better.tops and not has_place and is_waiting(better, guest, card, where)
        case d.MorePlaces(count, against):
            return (better.places(), played.places()) == (count, against) and count > against + 3
        case d.MoreHome(count, card):
            is_one = better.home.count(card) > played.home.count(card)
            return is_one and len(better.home) - len(played.home) == count
        case d.NearlyEmpties(column, count):
            return better.view.height(column.index) == count < played.view.height(column.index)
        case d.LongerRun(card, count):
            runs = [(better.view.run_length(i), c) for i, c in enumerate(better.columns) if c]
            longest = max(played.view.run_length(i) for i in range(len(played.columns)))
            return count > longest and any(n == count and c[-n] == card for n, c in runs)
    return gain.card in played.columns[gain.column.index] and better.lies_on(gain.card, gain.onto)

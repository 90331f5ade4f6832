"""Checks what the review says of two lines, by playing both on the true position."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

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
        self.into_spaces, self.uncovered = [], []
        for move in self.line:
            if isinstance(move, Transfer):
                view, self.end = self.end.view, apply(self.end, move)
                place = HOME if move.target is HOME else host_of(view, move)
                self.laid.append((view.card_moved_by(move), place))
                self.moved += cards_of(view, move)
                self._note_room(view, move, place)
                if move.count > 1 and not view.rules.runs:
                    self.carried.append(view.card_moved_by(move))
        self.view = self.end.view
        hidden = zip(self.start.view.face_down, self.view.face_down, strict=True)
        self.turned = [index for index, (was, now) in enumerate(hidden) if was != now]
        self.columns = [() if i in self.turned else c for i, c in enumerate(self.view.columns)]
        self.tops = [column[-1] for column in self.columns if column]
        self.spaces = len(self.view.empty_columns())
        self.home = [card for pile in self.view.foundations for card in pile]

    def _note_room(self, view, move, place):
        card, source = view.card_moved_by(move), move.source
        is_column = isinstance(source, Column)
        if place is None and not (is_column and view.height(source.index) == move.count):
            self.into_spaces.append(card)
        pile = view.columns[source.index] if is_column else view.waste
        self.uncovered += [(card, beneath) for beneath in pile[: -move.count][-1:]]

    def can_move(self, source):
        """Whether its top card can, other than onto a card that has just been turned up."""
        moves = (move for move in legal_moves(self.view) if isinstance(move, Transfer))
        unseen = [*map(Column, self.turned)]
        return any(m.source == source and m.count == 1 and m.target not in unseen for m in moves)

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
    if isinstance(fault, d.BetterEmpty | d.RoomWanted):
        is_too_soon = isinstance(fault, d.FilledTooSoon)
        # Only "too soon" may blame what the better line does as well.
        is_fair = is_too_soon == (card in better.into_spaces)
        return at_a_foot and is_fair and is_true_of_space(fault, played, better)
    if is_contradicted(fault, better):
        return False
    match fault:
        case d.Covered(_, onto):
            return played.lies_on(card, onto) and start.view.foundation_for(onto) is not None
        case d.Buried(_, onto, buried, column, need):
            was_next, is_next = (
                view.foundation_for(buried) is not None for view in (start.view, played.view)
            )
            is_needed = {
                d.Need.NEXT: was_next,
                d.Need.NEXT_BY_THEN: is_next and not was_next,
                d.Need.LOW: buried.rank <= min(5, card.rank - 1) and is_near_home(buried, played),
            }[need]
            was_under = buried in start.columns[column.index][:-1] and buried not in (card, onto)
            is_over = min(played.cover(onto, column)) < max(played.cover(buried, column))
            is_put = card in played.moved and played.lies_on(card, onto)
            return is_put and was_under and is_over and is_needed
        case d.BuriedEarly(_, onto, buried, column, count):
            is_put = card in played.moved and played.lies_on(card, onto)
            is_low = buried.rank <= 5 and played.view.foundation_for(buried) is None
            return is_put and is_low and count in played.cover(buried, column)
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


def is_near_home(card, replay):
    below = [other.rank for other in replay.home if other.suit == card.suit]
    return card.rank <= 3 or card.rank - 3 in below


def is_contradicted(fault, better):
    """Whether the better line makes the very build that is blamed."""
    if not isinstance(fault, d.Covered | d.Buried | d.BuriedEarly | d.TookPlace):
        return False
    builds = [(card.id, onto.id) for card, onto in better.laid if onto not in (None, HOME)]
    return (fault.card.id, fault.onto.id) in builds


def is_true_of_space(fault, played, better):
    card, start, visitors = fault.card, played.start, better.into_spaces
    if isinstance(fault, d.BetterEmpty):
        is_kept = better.spaces > played.spaces and set(visitors) <= set(played.into_spaces)
        if not (is_kept and (card, None) in played.laid):
            return False
    is_late = len(start.stock) <= 8 and not played.spaces
    match fault:
        case d.KingInSpace():
            return card.rank == KING and all(other.rank != KING for other in visitors)
        case d.RoomToDigColumn(_, buried, column):
            is_next = start.view.foundation_for(buried) is not None
            is_buried = max(played.cover(buried, column)) > 0
            return is_late and is_next and is_buried and not played.can_move(column)
        case d.RoomToDigWaste(_, count):
            return is_late and count == len(played.view.waste) and not played.can_move(Waste())
        case d.NeededRoom(_, only, other):
            was_only = len(start.view.empty_columns()) == 1 and not played.spaces
            is_short = not (start.stock and played.spaces)
            is_used = other in visitors + better.carried and (len(visitors) > 1 or better.carried)
            return is_used and is_short and (was_only or not only)
        case d.FilledTooSoon(_, other, run):
            is_first = other in visitors[: visitors.index(card)]
            return other != card and (is_first or (run and other in better.carried))
        case d.MisspentSpace(_, other):
            return other in visitors
        case d.SpaceWouldUncover(_, other, beneath):
            return other in visitors and (other, beneath) in better.uncovered
        case d.SpaceWouldReturn(_, other, column):
            return other in visitors and not (played.spaces or better.view.height(column.index))
    return isinstance(fault, d.FilledSpace)


def is_true_outcome(outcome, played, better):
    more_home = len(better.home) - len(played.home)
    clears_waste = played.view.waste and not better.view.waste
    return {
        d.Result.WIN: better.view.won,
        d.Result.NO_WASTE: clears_waste and outcome.count == more_home,
        d.Result.HOME: outcome.count == more_home > 2,
        d.Result.SPACE: better.spaces > played.spaces,
    }[outcome.result]


def is_true_idea(idea, played, better):
    digs, empties = not isinstance(idea, d.EmptiesFirst), not isinstance(idea, d.DigsFirst)
    tables = [position.view for position in accumulate(better.line, apply, initial=better.start)]
    if empties:
        heights = [table.height(idea.emptied.index) for table in tables]
        if not (heights[0] and 0 in heights):
            return False
    if digs:
        was_buried = idea.card in better.start.columns[idea.column.index][:-1]
        is_home = [any(idea.card is c for pile in t.foundations for c in pile) for t in tables]
        is_in_time = any(is_home[: heights.index(0)] if empties else is_home)
        return was_buried and is_in_time and not played.is_home(idea.card)
    return True


def is_true(part, played, better):
    """Of any one sentence of a reason."""
    if isinstance(part, d.DeepInWaste):
        return part.count > 0 and played.start.waste[-part.count - 1] is part.card
    if isinstance(part, d.Outcome):
        return is_true_outcome(part, played, better)
    if isinstance(part, d.Idea):
        return is_true_idea(part, played, better)
    return (is_true_fault if isinstance(part, d.Fault) else is_true_gain)(part, played, better)


def is_why_to_move(blocked, better):
    start, onto = better.start, blocked.onto
    match blocked:
        case d.BuiltTooSoon(card):
            return (card, onto) in better.laid
        case d.BlockedFromHome():
            return (onto, HOME) in better.laid
        case d.BlockedFromEmptying(_, _, Column(index)):
            return onto in start.columns[index] and set(start.columns[index]) <= set(better.moved)
        case d.BlockedFromUncovering(_, _, beneath):
            piles = (c[:i] for c in start.columns for i, x in enumerate(c) if x is onto)
            return any(beneath in pile for pile in piles)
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
            if card.id in [other.id for other, place in better.laid if place is HOME]:
                return False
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

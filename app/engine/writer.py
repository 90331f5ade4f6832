"""Layouts, records and positions, written out as text."""

import textwrap
from collections.abc import Iterable

from app.engine.cards import Pile
from app.engine.deals import Deal
from app.engine.moves import Move
from app.engine.position import Position, opening


def layout_text(deal: Deal) -> str:
    position = opening(deal)
    if deal.is_position:
        return position_text(position)
    return _lines(_labelled("Talon:", position.stock), *_columns(position))


def record_text(deal: Deal, moves: Iterable[Move]) -> str:
    lines = [f"Game: {deal.variant.key}"]
    if deal.number is not None:
        lines.append(f"Deal: {deal.number}")
    if deal.house_rules:
        lines.append(f"Rules: {deal.house_rules}")
    if deal.number is None:
        lines.append(layout_text(deal).rstrip())
    return _lines(*lines, moves_text(moves))


def moves_text(moves: Iterable[Move]) -> str:
    """A record's `Moves:` line, wrapped."""
    return textwrap.fill(" ".join(["Moves:", *map(str, moves)]), width=100, break_on_hyphens=False)


def title_text(deal: Deal) -> str:
    """The game, where its cards came from, and any house rules, as a line that reads back."""
    typed = "a position" if deal.is_position else "a typed layout"
    source = typed if deal.number is None else f"deal {deal.number}"
    return _lines(", ".join(filter(None, (deal.variant.name, source, deal.house_rules))))


def position_text(position: Position) -> str:
    """A game in progress. It reads back, given its game and house rules."""
    tops = tuple(pile[-1] for pile in position.foundations if pile)
    columns = _columns(position)
    if _looks_like_an_unmarked_deal(position):
        columns[0] = f"<> {columns[0]}"
    return _lines(
        _labelled("Foundations:", tops),
        _labelled("Talon:", position.stock),
        _labelled("Waste:", position.waste),
        *_redeals(position),
        *(f"{number:>2}: {text}".rstrip() for number, text in enumerate(columns, 1)),
    )


def _looks_like_an_unmarked_deal(position: Position) -> bool:
    """A deal may leave out its <>, so here the text must say that no card is face down."""
    rules = position.rules
    return rules.hidden > 0 and all(
        len(face_up) == rules.depth and not face_down
        for face_down, face_up in zip(position.face_down, position.columns, strict=True)
    )


def _redeals(position: Position) -> list[str]:
    allowed, used = position.rules.redeals, position.redeals
    if allowed is None:
        return [f"Redeals: {used} used"]
    return [f"Redeals: {used} used, {allowed - used} left"] if allowed else []


def _columns(position: Position) -> list[str]:
    return [
        " ".join([*(f"<{card}>" for card in face_down), *map(str, face_up)])
        for face_down, face_up in zip(position.face_down, position.columns, strict=True)
    ]


def _labelled(label: str, cards: Pile) -> str:
    return " ".join([label, *map(str, cards)])


def _lines(*lines: str) -> str:
    return "\n".join(lines) + "\n"

"""Clubs and their members. Lock a club before changing it, or who is in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    ScalarSelect,
    Select,
    delete,
    func,
    insert,
    select,
    update,
)

from app.store.schema import IS_WEEKLY, club_members, clubs, players


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    name: str
    owner_id: int
    invitation: str = field(repr=False)
    made_at: datetime
    weekly_variant: str | None = None  # this and the next are None without a weekly match
    weekly_deals: int | None = None
    weekly_due_at: datetime | None = None  # kept when it stops, so that no week has two

    def is_due_a_match(self, now: datetime) -> bool:
        return bool(self.weekly_variant and self.weekly_due_at and self.weekly_due_at <= now)


@dataclass(frozen=True, slots=True)
class Member:
    player_id: int
    name: str
    joined_at: datetime


def name_of(player_id: ColumnElement[int]) -> ScalarSelect[str]:
    """Not a join, for which PostgreSQL would read every player's row to name a few hundred."""
    return select(players.c.name).where(players.c.id == player_id).scalar_subquery()


_CLUBS = select(*(clubs.c[name] for name in Club.__slots__))
_MEMBERS = select(
    club_members.c.player_id, name_of(club_members.c.player_id), club_members.c.joined_at
)
_BY_STANDING = (club_members.c.joined_at, club_members.c.player_id)


def add(connection: Connection, club: Club, invitation_hash: str) -> None:
    """Its owner is its first member."""
    row = {name: getattr(club, name) for name in Club.__slots__}
    connection.execute(insert(clubs), {**row, "invitation_hash": invitation_hash})
    add_member(connection, club.id, club.owner_id, club.made_at)


def by_id(connection: Connection, club_id: str, *, lock: bool = False) -> Club | None:
    query = _CLUBS.where(clubs.c.id == club_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return Club(*row) if row else None


def by_invitation(connection: Connection, invitation_hash: str) -> Club | None:
    row = connection.execute(_CLUBS.where(clubs.c.invitation_hash == invitation_hash)).first()
    return Club(*row) if row else None


def of_player(connection: Connection, player_id: int) -> list[Club]:
    query = _CLUBS.where(clubs.c.id.in_(_joined_by(player_id)))
    found = (Club(*row) for row in connection.execute(query))
    return sorted(found, key=lambda club: (club.name.casefold(), club.id))


def name_for(connection: Connection, club_id: str, player_id: int) -> str | None:
    """None unless they are a member."""
    query = select(clubs.c.name).join(club_members).where(clubs.c.id == club_id)
    name: str | None = connection.scalar(query.where(club_members.c.player_id == player_id))
    return name


def due_a_match(
    connection: Connection, now: datetime, player_id: int | None = None
) -> Sequence[str]:
    """The ids of all such clubs, or of one player's."""
    query = select(clubs.c.id).where(IS_WEEKLY, clubs.c.weekly_due_at <= now)
    if player_id is not None:
        query = query.where(clubs.c.id.in_(_joined_by(player_id)))
    return connection.scalars(query).all()


def rename(connection: Connection, club_id: str, name: str) -> None:
    _change(connection, club_id, name=name)


def set_owner(connection: Connection, club_id: str, player_id: int) -> None:
    _change(connection, club_id, owner_id=player_id)


def set_invitation(connection: Connection, club_id: str, invitation: str, its_hash: str) -> None:
    _change(connection, club_id, invitation=invitation, invitation_hash=its_hash)


def set_weekly(
    connection: Connection, club_id: str, variant: str | None, deals: int | None
) -> None:
    _change(connection, club_id, weekly_variant=variant, weekly_deals=deals)


def set_weekly_due(connection: Connection, club_id: str, due_at: datetime) -> None:
    _change(connection, club_id, weekly_due_at=due_at)


def remove(connection: Connection, club_id: str) -> None:
    """Its matches go with it. Their games stay."""
    connection.execute(delete(clubs).where(clubs.c.id == club_id))


def add_member(connection: Connection, club_id: str, player_id: int, now: datetime) -> None:
    row = {"club_id": club_id, "player_id": player_id, "joined_at": now}
    connection.execute(insert(club_members), row)


def remove_member(connection: Connection, club_id: str, player_id: int) -> None:
    theirs = (club_members.c.club_id == club_id, club_members.c.player_id == player_id)
    connection.execute(delete(club_members).where(*theirs))


def member(connection: Connection, club_id: str, player_id: int) -> Member | None:
    theirs = (club_members.c.club_id == club_id, club_members.c.player_id == player_id)
    row = connection.execute(_MEMBERS.where(*theirs)).first()
    return Member(*row) if row else None


def members(
    connection: Connection, club_id: str, offset: int = 0, limit: int | None = None
) -> list[Member]:
    """The longest-standing first."""
    query = _MEMBERS.where(club_members.c.club_id == club_id).order_by(*_BY_STANDING)
    return [Member(*row) for row in connection.execute(query.offset(offset).limit(limit))]


def count_members(connection: Connection, club_id: str) -> int:
    return connection.scalar(select(func.count()).where(club_members.c.club_id == club_id)) or 0


def _joined_by(player_id: int) -> Select[str]:
    return select(club_members.c.club_id).where(club_members.c.player_id == player_id)


def _change(connection: Connection, club_id: str, **values: object) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id), values)

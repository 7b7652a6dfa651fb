"""Who is in a club, and what each is called there."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from pipworks.core import limits
from pipworks.server.storage.club_games import MEMBER, ORGANISER
from pipworks.server.storage.schema import members, players


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    is_organiser: bool
    has_phone: bool


@dataclass(frozen=True)
class Roster:
    members: list[Member]
    """In the order of their joining."""
    names: dict[str, str]
    """Those of former members too, unless they have been forgotten."""


def roster_of(db: Connection, club_id: str) -> Roster:
    """A second Sam is Sam 2."""
    called = func.coalesce(members.c.name, players.c.name).label("called")
    query = select(*members.c["player_id", "role", "has_phone"], called, players.c.is_banned)
    query = query.join(players).where(members.c.club_id == club_id)
    roster, uses = Roster([], {}), dict[str, int]()
    for row in db.execute(query.order_by(members.c.joined_at, members.c.player_id)):
        name = given = row.called or row.player_id[:4]
        while name.casefold() in uses:
            uses[given.casefold()] += 1
            name = f"{given[: limits.NAME_LENGTH - 6].rstrip()} {uses[given.casefold()]}"
        uses[name.casefold()], roster.names[row.player_id] = 1, name
        if row.role in (ORGANISER, MEMBER) and not row.is_banned:
            roster.members.append(Member(row.player_id, name, row.role == ORGANISER, row.has_phone))
    return roster

"""A way back in, for a member who has lost their phone or has got one.

It moves their place in this club to the new phone's player. It does not sign that phone in as the
old player, whose other games and clubs are no business of this club's organiser.
"""

from sqlalchemy import Connection, delete, select, update

from pipworks.app.arguments import Notation
from pipworks.app.operations import Queue, operation
from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.server.clubs.access import (
    AnyRow,
    change_as_organiser,
    conflict,
    entered_in,
    is_id,
    locked_club,
    played_by,
    tables_of,
)
from pipworks.server.clubs.roster import roster_of
from pipworks.server.storage import keys, schema
from pipworks.server.storage.club_games import IS_IN, LEFT, MEMBER, ORGANISER
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import club_games, entries, holdings, members
from pipworks.server.storage.store import TableStore
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed, new_token

_LASTS = 24 * 3600


@operation("clubs/way-back", Queue.STORE)
def give_way_back(store: TableStore, player: Player, /, club_id: str, member: str) -> str:
    """For an organiser. It works once, within a day, and replaces any earlier one."""
    with change_as_organiser(store, player, club_id) as access:
        access.member(member)
        given = {
            "way_back_hash": hashed(secret := new_token()),
            "way_back_until": WALL_TIME + _LASTS,
        }
        access.db.execute(access.change_of(member).values(given))
    return secret


def _awaited(db: Connection, club_id: str, secret: str) -> AnyRow:
    query = select(members).filter_by(club_id=club_id, way_back_hash=hashed(secret))
    fresh = query.where(IS_IN, members.c.way_back_until > WALL_TIME)
    if is_id(club_id) and (member := db.execute(fresh).first()):
        return member
    raise ForbiddenError(tr("this link has been used, or is too old: ask an organiser for another"))


@operation("clubs/whose-way", Queue.PAGES)
def whose_way_back(store: TableStore, /, club_id: str, secret: Notation) -> str:
    """The member's name."""
    with store.database.reading() as db:
        player_id = _awaited(db, club_id, secret).player_id
        return roster_of(db, club_id).names[player_id]


@operation("clubs/come-back", Queue.PAGES)
def come_back(store: TableStore, player: Player, /, club_id: str, secret: Notation) -> None:
    with store.database.writing() as db:
        locked_club(db, club_id)
        old = _awaited(db, club_id, secret)
        name = roster_of(db, club_id).names[old.player_id]
        if old.player_id != player.id:
            _make_room(db, club_id, player.id)
            _move_games(db, club_id, old.player_id, player.id)
        moved = {"player_id": player.id, "name": None if name == player.name else name}
        own = update(members).filter_by(club_id=club_id, player_id=old.player_id)
        db.execute(own.values(**moved, has_phone=True, way_back_hash=None, challenged_at=None))
        if not old.has_phone:
            db.execute(delete(schema.players).filter_by(id=old.player_id))


def pass_on_memberships(db: Connection, old: str, new: str) -> None:
    """To another player who is the same person. In a club that knows both, only the role passes."""
    own = select(members.c.club_id).filter_by(player_id=old).order_by(members.c.club_id)
    for club_id in db.scalars(own).all():
        locked_club(db, club_id)
        in_club = select(members.c.role).filter_by(club_id=club_id)
        role, new_role = (db.scalar(in_club.filter_by(player_id=each)) for each in (old, new))
        change = update(members).filter_by(club_id=club_id)
        if new_role is None:
            _move_games(db, club_id, old, new)
            db.execute(change.filter_by(player_id=old).values(player_id=new, challenged_at=None))
        elif role == ORGANISER or (role, new_role) == (MEMBER, LEFT):
            db.execute(change.filter_by(player_id=new).values(role=role))


def _make_room(db: Connection, club_id: str, player_id: str) -> None:
    """The new phone may have joined as a newcomer already."""
    own = {"club_id": club_id, "player_id": player_id}
    theirs = select(club_games.c.id).filter_by(club_id=club_id).where(played_by(player_id))
    has_played = db.scalar(theirs.limit(1))
    if has_played or db.scalar(select(members.c.role).filter_by(**own)) == ORGANISER:
        raise conflict(
            tr("this device is another member's: open the link on the returning member's")
        )
    db.execute(delete(members).filter_by(**own))
    db.execute(delete(entries).where(entered_in(club_id, player_id)))


def _move_games(db: Connection, club_id: str, old: str, new: str) -> None:
    db.execute(update(entries).where(entered_in(club_id, old)).values(player_id=new))
    for side in ("light", "dark"):
        db.execute(update(club_games).filter_by(club_id=club_id, **{side: old}).values({side: new}))
    held = select(*holdings.c["game_id", "seat"]).filter_by(player_id=old)
    for game_id, seat in db.execute(held.where(holdings.c.game_id.in_(tables_of(club_id)))).all():
        keys.revoke(db, game_id, seat)
        keys.hold(db, game_id, seat, new)

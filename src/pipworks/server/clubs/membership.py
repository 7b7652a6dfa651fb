"""Making a club, coming into it and leaving it, and what an organiser does to its members."""

import hmac
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, insert, select, update

from pipworks.app.arguments import Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.language import number, tr
from pipworks.core.text import checked_name
from pipworks.play.errors import ForbiddenError
from pipworks.play.names import checked_nickname, visible
from pipworks.server.clubs import founding, tables
from pipworks.server.clubs.access import (
    NO_CLUB,
    Access,
    AnyRow,
    change_as_member,
    change_as_organiser,
    conflict,
    entered_in,
    is_id,
    locked_club,
    member_of,
    read_as_member,
    require_unmuted,
    tables_of,
)
from pipworks.server.clubs.club_view import Club, club_view, count_of
from pipworks.server.clubs.roster import Member, roster_of
from pipworks.server.clubs.tournaments import add_entry
from pipworks.server.settings import Settings
from pipworks.server.storage import players, schema
from pipworks.server.storage.club_games import IS_IN, LEFT, MEMBER, ORGANISER, REMOVED, new_id
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import chat, clubs, entries, games, members, tournaments
from pipworks.server.storage.store import SqlTransaction, TableStore
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tables.holders import rename_seats
from pipworks.server.tokens import new_token

MOST_MEMBERS, MOST_CLUBS = 1000, 100
_BAD_INVITATION = tr("this invitation does not work: ask an organiser for the club's present one")


@dataclass(frozen=True)
class Invitation:
    id: str
    """The club's."""
    invitation: str


@dataclass(frozen=True)
class OwnClub:
    id: str
    name: str


def _new_invitation() -> str:
    return new_token()[:20]  # Short, for a QR code that is read from the back of a room.


def _club_name(name: str) -> str:
    if not visible(name := checked_name(name)):
        raise ParseError(tr("a club's name needs a letter, a digit or a symbol that can be seen"))
    return name


@operation("clubs/create", Queue.STORE)
def create_club(
    store: TableStore,
    settings: Settings,
    player: Player,
    /,
    name: str,
    invitation: Notation | None = None,
) -> Invitation:
    """The sender is its organiser. Under --members-only, it takes the host's `invitation`."""
    require_unmuted(player)
    name, made = _club_name(name), Invitation(new_id(), _new_invitation())
    with store.database.writing() as db:
        if settings.members_only:
            founding.admit_founder(db, player, invitation)
        times = {"created_at": WALL_TIME, "term_began": WALL_TIME}
        db.execute(insert(clubs).values(**vars(made), **times, name=name, version=0))
        add_member(db, made.id, player, ORGANISER)
    return made


def add_member(
    db: Connection, club_id: str, player: Player, role: str, has_phone: bool = True
) -> None:
    if not player.name:
        raise ParseError(tr("choose a nickname first"))
    own = {"club_id": club_id, "player_id": player.id}
    if count_of(db, select(members).filter_by(club_id=club_id).where(IS_IN)) >= MOST_MEMBERS:
        raise LimitError(tr("a club has at most {most} members", most=number(MOST_MEMBERS)))
    if count_of(db, select(members).filter_by(player_id=player.id).where(IS_IN)) >= MOST_CLUBS:
        raise LimitError(tr("a player can be in at most {most} clubs", most=MOST_CLUBS))
    if former := db.execute(select(members.c.name).filter_by(**own)).first():
        name = None if former.name == player.name else former.name
        db.execute(update(members).filter_by(**own).values(role=role, name=name))
    else:
        db.execute(
            insert(members).values(**own, role=role, has_phone=has_phone, joined_at=WALL_TIME)
        )


@operation("clubs/get", Queue.PAGES)
def get_club(store: TableStore, player: Player, /, club_id: str) -> Club:
    with read_as_member(store, player, club_id) as access:
        return club_view(access.db, access.club, roster_of(access.db, club_id))


@operation("clubs/own", Queue.STORE)
def own_clubs(store: TableStore, visitor: Player | None, /) -> list[OwnClub]:
    query = select(clubs.c.id, clubs.c.name).join(members).where(IS_IN)
    own = query.where(members.c.player_id == (visitor.id if visitor else ""))
    with store.database.reading() as db:
        return [OwnClub(*row) for row in db.execute(own.order_by(members.c.joined_at.desc()))]


def _invited(club: AnyRow | None, invitation: str) -> AnyRow:
    if club and hmac.compare_digest(club.invitation.encode(), invitation.strip().encode()):
        return club
    raise ForbiddenError(_BAD_INVITATION)


@operation("clubs/invited", Queue.STORE)
def invited_to(store: TableStore, /, club_id: str, invitation: Notation) -> str:
    """The club's name, for someone who is about to give theirs."""
    with store.database.reading() as db:
        query = select(clubs).filter_by(id=club_id)
        return str(_invited(db.execute(query).first() if is_id(club_id) else None, invitation).name)


@operation("clubs/join", Queue.PAGES)
def join_club(store: TableStore, player: Player, /, club_id: str, invitation: Notation) -> Club:
    """Someone who has been removed needs an invitation that has been renewed since."""
    with store.database.writing() as db:
        _invited(locked_club(db, club_id), invitation)
        role = db.scalar(select(members.c.role).filter_by(club_id=club_id, player_id=player.id))
        if role == REMOVED:
            raise ForbiddenError(tr("an organiser has removed you from this club"))
        if role in (None, LEFT):
            add_member(db, club_id, player, MEMBER)
    return get_club(store, player, club_id)


@operation("clubs/invitation", Queue.STORE)
def get_invitation(store: TableStore, player: Player, /, club_id: str) -> Invitation:
    """For an organiser."""
    with read_as_member(store, player, club_id) as access:
        access.require_organiser()
        return Invitation(club_id, access.club.invitation)


@operation("clubs/renew", Queue.STORE)
def renew_invitation(store: TableStore, player: Player, /, club_id: str) -> Invitation:
    """For an organiser. The old one lets nobody in from now on."""
    with change_as_organiser(store, player, club_id) as access:
        renewed = Invitation(club_id, _new_invitation())
        access.db.execute(update(clubs).filter_by(id=club_id).values(invitation=renewed.invitation))
        access.db.execute(
            update(members).filter_by(club_id=club_id, role=REMOVED).values(role=LEFT)
        )
    return renewed


@operation("clubs/change", Queue.STORE)
def change_club(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    name: str | None = None,
    new_term: bool = False,
) -> None:
    """For an organiser. With `new_term`, the ladders start afresh."""
    with change_as_organiser(store, player, club_id) as access:
        own = update(clubs).filter_by(id=club_id)
        if name is not None:
            require_unmuted(player)
            access.db.execute(own.values(name=_club_name(name)))
        if new_term:
            access.db.execute(own.values(term_began=WALL_TIME))


@operation("clubs/add-guest", Queue.PAGES)
def add_without_phone(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    name: str,
    tournament: Notation | None = None,
) -> Member:
    """For an organiser: a member who plays on real boards, and is entered in that `tournament`."""
    require_unmuted(player)
    name = checked_nickname(name)
    with change_as_organiser(store, player, club_id) as access:
        add_member(access.db, club_id, guest := players.add(access.db, name)[0], MEMBER, False)
        if tournament:
            own = select(tournaments.c.id).filter_by(club_id=club_id, id=tournament)
            if not (is_id(tournament) and access.db.scalar(own)):
                raise NotFoundError(NO_CLUB)
            add_entry(access, tournament, guest.id)
    return Member(guest.id, name, False, False)


@operation("clubs/change-member", Queue.PAGES)
def change_member(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    member: str,
    name: str | None = None,
    is_organiser: bool | None = None,
) -> None:
    """For an organiser. The `name` holds in this club alone, and in its past games too."""
    with change_as_organiser(store, player, club_id) as access:
        has_phone, change = access.member(member).has_phone, access.change_of(member)
        if name is not None:
            require_unmuted(player)
            access.db.execute(change.values(name=(name := checked_nickname(name))))
            said = update(chat).filter_by(player_id=member)
            access.db.execute(said.where(chat.c.game_id.in_(tables_of(club_id))).values(name=name))
        if is_organiser and not has_phone:
            raise conflict(tr("an organiser needs a phone or a computer"))
        if is_organiser is not None:
            access.db.execute(change.values(role=ORGANISER if is_organiser else MEMBER))
            _require_an_organiser(access)
    if name is not None:
        rename_seats(store, member, name, among=games.c.id.in_(tables_of(club_id)))


@operation("clubs/remove", Queue.STORE)
def remove_member(store: TableStore, player: Player, /, club_id: str, member: str) -> None:
    """Oneself, or for an organiser anyone. Their games under way are lost, and results stay."""
    with change_as_member(store, player, club_id) as access:
        if member != player.id:
            access.require_organiser()
        access.member(member)
        _depart(access.transaction, club_id, member, LEFT if member == player.id else REMOVED)
        _require_an_organiser(access)


@operation("clubs/delete", Queue.STORE)
def delete_club(store: TableStore, player: Player, /, club_id: str) -> None:
    """For an organiser. Its tournaments, ladders and games go with it."""
    with change_as_organiser(store, player, club_id) as access:
        _delete(access.db, club_id)


def _delete(db: Connection, club_id: str) -> None:
    guests = select(members.c.player_id).filter_by(club_id=club_id, has_phone=False)
    db.execute(delete(games).where(games.c.id.in_(tables_of(club_id))))
    db.execute(delete(schema.players).where(schema.players.c.id.in_(guests)))
    db.execute(delete(clubs).filter_by(id=club_id))


def _require_an_organiser(access: Access) -> None:
    if not any(each.is_organiser for each in roster_of(access.db, access.club.id).members):
        raise conflict(tr("a club needs an organiser: appoint another first"))


def _depart(transaction: SqlTransaction, club_id: str, player_id: str, role: str) -> None:
    """They keep the name that they had, or an outsider could go on writing in the standings."""
    db = transaction.db
    tables.forfeit_games(transaction, player_id, club_id=club_id)
    db.execute(update(entries).where(entered_in(club_id, player_id)).values(is_here=False))
    nickname = select(schema.players.c.name).filter_by(id=player_id).scalar_subquery()
    name = func.coalesce(members.c.name, nickname)
    member = update(members).filter_by(club_id=club_id, player_id=player_id)
    db.execute(member.values(role=role, name=name, challenged_at=None, way_back_hash=None))


def leave_every_club(transaction: SqlTransaction, player_id: str) -> None:
    """Before a player is forgotten or banned. A last organiser hands on to the earliest member."""
    db, own = transaction.db, select(members.c.club_id).filter_by(player_id=player_id)
    for club_id in db.scalars(own.order_by(members.c.club_id)).all():
        if locked_club(db, club_id) and member_of(db, club_id, player_id):
            _depart(transaction, club_id, player_id, LEFT)
            rest = [each for each in roster_of(db, club_id).members if each.has_phone]
            if not rest:
                _delete(db, club_id)
            elif not any(each.is_organiser for each in rest):
                heir = update(members).filter_by(club_id=club_id, player_id=rest[0].id)
                db.execute(heir.values(role=ORGANISER))

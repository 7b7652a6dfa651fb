"""Bringing a player to another device, signing devices out, and the progress that they share."""

from dataclasses import dataclass
from typing import Annotated

from sqlalchemy import Connection, delete, func, select, update

from pipworks.app.arguments import Bounds, Count, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.rendering import Page
from pipworks.core.language import tr
from pipworks.server.clubs.access import tell_clubs_of
from pipworks.server.clubs.way_back import pass_on_memberships
from pipworks.server.players.accounts import KeepKey
from pipworks.server.runtime.services import Services
from pipworks.server.storage import moderation, notifications, players
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import chat, club_games, holdings, members, progress
from pipworks.server.storage.store import TableStore
from pipworks.server.tables.holders import IS_UNDER_WAY, close_seats, games_of
from pipworks.server.tokens import new_key

MOST_PROGRESS = 800_000
"""In characters."""


def own_page(public_url: str | None, /) -> Page:
    return Page("me.html", {"public_url": public_url})


@dataclass(frozen=True)
class Account:
    player: Player
    games: int
    blocked: dict[str, str | None]


def _account(db: Connection, player: Player) -> Account:
    count = select(func.count(holdings.c.game_id.distinct())).filter_by(player_id=player.id)
    return Account(player, db.scalar(count) or 0, moderation.blocked_by(db, player.id))


def _with_key(db: Connection, key: str) -> Player:
    if player := players.find(db, key):
        return player
    raise NotFoundError(
        tr("this link is cut short, or has been renewed: get it again from your device")
    )


@operation("players/account", Queue.STORE)
def account(
    store: TableStore, visitor: Player | None, /, of_key: Notation | None = None
) -> Account | None:
    """The sender's, or that of a link which they have opened."""
    with store.database.reading() as db:
        player = visitor if of_key is None else _with_key(db, of_key)
        return _account(db, player) if player else None


@operation("players/key", Queue.STORE)
def own_key(key: str, player: Player, /) -> str:
    return key


@operation("players/sign-in", Queue.STORE)
def sign_in(
    store: TableStore, visitor: Player | None, keep_key: KeepKey, /, key: Notation, bring: bool
) -> None:
    """With `bring`, all that is this browser's player's passes to the key's."""
    with store.database.writing() as db:
        player = _with_key(db, key)
        is_free = visitor and not (visitor.is_muted or visitor.is_banned or player.is_banned)
        if bring and visitor and is_free and visitor.id != player.id:
            _pass_on(db, visitor, player)
    keep_key(key)


def _pass_on(db: Connection, old: Player, new: Player) -> None:
    """The old player goes, unless some club knows both. It then keeps its games in clubs."""
    pass_on_memberships(db, old.id, new.id)
    in_clubs = select(club_games.c.game_id).where(club_games.c.game_id == holdings.c.game_id)
    held = select(*holdings.c["game_id", "seat", "since"]).filter_by(player_id=old.id)
    for row in db.execute(held.where(~in_clubs.exists())).all():
        players.insert_if_new(db, holdings, row._asdict() | {"player_id": new.id})
    db.execute(delete(holdings).filter_by(player_id=old.id).where(~in_clubs.exists()))
    db.execute(update(chat).filter_by(player_id=old.id).values(player_id=new.id))
    moderation.pass_on(db, old.id, new.id)
    if not new.name:
        players.change(db, new.id, name=old.name)
    if not db.scalar(select(members.c.club_id).filter_by(player_id=old.id).limit(1)):
        players.remove(db, old.id)


@operation("players/sign-out", Queue.STORE)
def sign_out_here(keep_key: KeepKey, /) -> None:
    keep_key(new_key())


@operation("players/renew", Queue.STORE)
def renew_key(services: Services, player: Player, keep_key: KeepKey, /) -> str:
    """Every other device is signed out."""
    with services.store.database.writing() as db:
        tell_clubs_of(db, player.id)
        close_seats(db, player.id)
        key = players.renew_key(db, player.id)
        under_way = games_of(db, player.id, IS_UNDER_WAY)
        for game_id in under_way:
            notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
    for game_id in under_way:
        services.hear(game_id, notifications.CHAT_OR_PRESENCE)
    keep_key(key)
    return key


@dataclass(frozen=True)
class Shared:
    player: str
    version: int
    kept: str | None
    """As JSON, unless the sender has just that."""


@operation("players/progress", Queue.STORE)
def share_progress(
    services: Services,
    visitor: Player | None,
    /,
    player: Notation,
    version: Count,
    kept: Annotated[str, Bounds(max_length=MOST_PROGRESS)] | None = None,
) -> Shared | None:
    """`kept` replaces that `version` of that `player`'s, if it is the latest and they sent it.

    Otherwise they get the latest, to join with their own and send again.
    """
    if not visitor or visitor.is_banned:
        return None
    database, own = services.store.database, progress.c.player_id == visitor.id
    if kept is not None and player == visitor.id:
        with database.writing() as db:
            players.insert_if_new(db, progress, {"player_id": player, "version": 0, "kept": "{}"})
            before = db.execute(select(progress.c.kept).where(own)).scalar_one()
            services.quotas.storage.spend(max(0, len(ascii(kept)) - len(ascii(before))))
            latest = update(progress).where(own, progress.c.version == version)
            if db.execute(latest.values(version=version + 1, kept=kept)).rowcount:
                return Shared(visitor.id, version + 1, None)
    with database.reading() as db:
        if (player, version) == (visitor.id, db.scalar(select(progress.c.version).where(own)) or 0):
            return Shared(player, version, None)
        row = db.execute(select(progress.c.version, progress.c.kept).where(own)).first()
    return Shared(visitor.id, *(row or (0, "{}")))

"""Who holds a table's seats, and the secrets that open them, which are stored only as hashes."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

from sqlalchemy import Connection, bindparam, delete, null, select, union_all, update

from pipworks.play.choices import MAKER
from pipworks.server.storage import direct
from pipworks.server.storage.players import insert_if_new
from pipworks.server.storage.schema import holdings, players, seat_keys
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import derived, hashed

TOKEN, INVITATION = "token", "invitation"

_ISSUED = select(seat_keys.c.seat, seat_keys.c.token_hash, null()).where(
    seat_keys.c.game_id == bindparam("game_id"), seat_keys.c.kind == bindparam("kind")
)
_HELD = (
    select(holdings.c.seat, holdings.c.token_hash, players.c.key_hash)
    .join_from(holdings, players)
    .where(holdings.c.game_id == bindparam("game_id"), ~players.c.is_banned)
)
IS_A_SEAT = holdings.c.seat != MAKER
_OPENERS = {
    TOKEN: union_all(_ISSUED, _HELD.where(IS_A_SEAT)),
    INVITATION: union_all(_ISSUED, _HELD.where(~IS_A_SEAT)),
}


def opened_by(
    db: Connection, game_id: str, secrets: Sequence[str], kind: str = TOKEN
) -> dict[str, str]:
    """The seats that these tokens or players' keys open, each with its secret."""
    found = direct.read(db, _OPENERS[kind], {"game_id": game_id, "kind": kind})
    rows = sorted(found, key=itemgetter(0))
    hashes = {secret: hashed(secret) for secret in secrets}
    return {row[0]: secret for secret in secrets for row in rows if hashes[secret] in row[1:]}


def add(db: Connection, game_id: str, seat: str, secret: str, kind: str = TOKEN) -> None:
    """Adding a key again changes nothing."""
    key = {"game_id": game_id, "token_hash": hashed(secret), "kind": kind, "seat": seat}
    insert_if_new(db, seat_keys, key)


def token_for(key: str, game_id: str, seat: str) -> str:
    """A token for one of a player's seats, which any of their devices can be given again."""
    return derived(key, f"{game_id}:{seat}")


def hold(db: Connection, game_id: str, seat: str, player_id: str, key: str | None = None) -> None:
    """Make a seat a player's. With their key, the token that is derived from it opens it too."""
    holding = {"game_id": game_id, "seat": seat, "player_id": player_id}
    db.execute(delete(holdings).filter_by(**holding | {"seat": MAKER}))
    insert_if_new(db, holdings, holding | {"since": WALL_TIME})
    if key:
        token = hashed(token_for(key, game_id, seat))
        stale = holdings.c.token_hash.is_distinct_from(token)
        db.execute(update(holdings).filter_by(**holding).where(stale).values(token_hash=token))


def revoke(db: Connection, game_id: str, seat: str, but: str | None = None) -> None:
    """Every token of a seat, and every holder but that player."""
    db.execute(delete(seat_keys).filter_by(game_id=game_id, seat=seat, kind=TOKEN))
    held = delete(holdings).filter_by(game_id=game_id, seat=seat)
    db.execute(held.where(holdings.c.player_id != but) if but else held)


def holders(db: Connection, game_id: str) -> dict[str, list[str]]:
    """The players who hold each seat, the earliest first."""
    query = (
        select(holdings.c.seat, holdings.c.player_id).filter_by(game_id=game_id).where(IS_A_SEAT)
    )
    found = defaultdict(list)
    for seat, player_id in db.execute(query.order_by(*holdings.c["since", "player_id"])):
        found[seat].append(player_id)
    return dict(found)


def owners(db: Connection, game_id: str) -> dict[str, str]:
    """Each seat's one player. A host who passed its link on holds more seats than their guest."""
    held = holders(db, game_id)
    everyone = [player_id for each in held.values() for player_id in each]
    return {seat: min(each, key=everyone.count) for seat, each in held.items()}


def seats_of_the_same_player(db: Connection, game_id: str, seat: str) -> set[str]:
    whose = owners(db, game_id)
    return {seat, *(each for each, owner in whose.items() if owner == whose.get(seat))}

"""The keys to a table's seats. A token goes in or is looked up only as its hash."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select

from pipworks.server.storage.schema import seat_keys
from pipworks.server.tokens import derived, hashed

TOKEN, INVITATION = "token", "invitation"

_OF_GAME = select(seat_keys.c.token_hash, seat_keys.c.seat).where(
    seat_keys.c.game_id == bindparam("game_id"), seat_keys.c.kind == bindparam("kind")
)


def opened_by(
    db: Connection, game_id: str, secrets: Sequence[str], kind: str = TOKEN
) -> dict[str, str]:
    """The seats that these secrets are keys to, each with its secret."""
    rows = db.execute(_OF_GAME, {"game_id": game_id, "kind": kind})
    seats = {row.token_hash: row.seat for row in rows}
    return {seat: secret for secret in secrets if (seat := seats.get(hashed(secret)))}


def add(
    db: Connection, game_id: str, seat: str, secret: str, kind: str = TOKEN, browser: str = ""
) -> None:
    """Adding a key again changes nothing."""
    if not opened_by(db, game_id, [secret], kind):
        key = {"game_id": game_id, "token_hash": hashed(secret), "kind": kind, "seat": seat}
        db.execute(insert(seat_keys), key | {"browser_hash": hashed(browser) if browser else None})


def token_for_browser(browser: str, game_id: str, seat: str) -> str:
    """A second token for a seat, with which a browser comes back to it."""
    return derived(browser, f"{game_id}:{seat}")


def remember(db: Connection, game_id: str, seats: Iterable[str], browser: str | None) -> None:
    if browser:
        for seat in seats:
            add(db, game_id, seat, token_for_browser(browser, game_id, seat), TOKEN, browser)


def revoke(db: Connection, game_id: str, seat: str) -> None:
    db.execute(delete(seat_keys).filter_by(game_id=game_id, seat=seat, kind=TOKEN))


def seats_in_the_same_browsers(db: Connection, game_id: str, seat: str) -> set[str]:
    """Those that one person plays, as far as the server can tell.

    One browser in common is not enough, since a host's has held the seats that they passed on.
    """
    browsers = defaultdict(set)
    remembered = select(seat_keys).where(seat_keys.c.browser_hash.is_not(None))
    for key in db.execute(remembered.filter_by(game_id=game_id)):
        browsers[key.seat].add(key.browser_hash)
    return {seat, *(each for each, own in browsers.items() if own == browsers.get(seat))}

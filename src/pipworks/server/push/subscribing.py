"""What a page asks about notifications."""

from dataclasses import dataclass
from typing import Annotated

from pipworks.app.arguments import Bounds
from pipworks.app.operations import Queue, operation
from pipworks.core.errors import ParseError
from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.server.push import storage
from pipworks.server.push.endpoints import allowed_origin
from pipworks.server.push.news import news_of
from pipworks.server.settings import Settings
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore

Endpoint = Annotated[str, Bounds(pattern="^[!-~]{1,2048}$")]
Point = Annotated[str, Bounds(pattern="^[A-Za-z0-9_-]{87}=?$")]
Secret = Annotated[str, Bounds(pattern="^[A-Za-z0-9_-]{22}(==)?$")]
Site = Annotated[str, Bounds(pattern="^https?://[!-~]{1,260}$")]
Code = Annotated[str, Bounds(pattern="^[A-Za-z0-9-]{2,35}$")]

_LOOK_SECONDS = 12
"""A page that is looked at says so a little more often than this while its clock runs."""


@dataclass(frozen=True)
class Standing:
    server_key: str
    is_subscribed: bool


@operation("push/standing", Queue.STORE)
def standing(
    store: TableStore, player: Player, /, endpoint: Endpoint | None = None, language: Code = "en"
) -> Standing:
    """The key to subscribe with, and whether the player's notifications go to this address.

    If they do, they are in this `language` from now on.
    """
    with store.database.reading() as db:
        key, own = storage.public_key(db), storage.subscriptions_of(db, player.id)
    if key is None:
        from pipworks.server.push.protocol import new_keys

        key, private = new_keys()
        with store.database.writing() as db:
            storage.add_keys(db, key, private)
    found = next((each for each in own if each.endpoint == endpoint), None)
    if found and found.language != language:
        with store.database.writing() as db:
            storage.set_language(db, found.endpoint, language)
    return Standing(key, found is not None)


@operation("push/subscribe", Queue.STORE)
def subscribe(
    store: TableStore,
    settings: Settings,
    player: Player,
    /,
    endpoint: Endpoint,
    p256dh: Point,
    auth: Secret,
    server_key: Point,
    site: Site,
    language: Code = "en",
) -> None:
    """`site` is the server's address as the page has it, which push services ask for."""
    from pipworks.server.push.protocol import encrypted

    if not allowed_origin(endpoint, settings.push_services):
        raise ForbiddenError(tr("this server does not know your browser's push service"))
    try:
        encrypted(b"trial", p256dh, auth)
    except ValueError:
        raise ParseError("p256dh is not a key on the curve P-256") from None
    with store.database.writing() as db:
        if not storage.has_key(db, server_key):
            raise ParseError("that key is not this server's")
        parts = {"p256dh": p256dh, "auth": auth, "server_key": server_key, "site": site}
        storage.subscribe(db, player.id, endpoint, language=language, **parts)


@operation("push/unsubscribe", Queue.STORE)
def unsubscribe(store: TableStore, /, endpoint: Endpoint) -> None:
    """Only its browser knows the address, and may have been signed out."""
    with store.database.writing() as db:
        storage.unsubscribe(db, endpoint)


@operation("push/looking", Queue.STORE)
def looking(store: TableStore, visitor: Player | None, /, game_id: str) -> bool:
    """The player sees the table as it stands. It answers whether they have any subscription."""
    with store.database.reading() as db:
        if not (visitor and storage.subscriptions_of(db, visitor.id)):
            return False
        seen = [n for n in news_of(db, game_id, _LOOK_SECONDS) if n.player_id == visitor.id]
    for news in seen:
        with store.database.writing() as db:
            storage.raise_rank(db, game_id, visitor.id, news.notice.rank)
    return True

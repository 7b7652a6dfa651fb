"""Keeping outsiders from a club's games and, under --members-only, from the whole server."""

from collections.abc import Sequence

from starlette.requests import HTTPConnection

from pipworks.app.errors import NotFoundError, RefusalError
from pipworks.core.language import tr
from pipworks.server.http.cookies import key_of
from pipworks.server.http.dependencies import services_of, tokens_of
from pipworks.server.storage import club_games, keys
from pipworks.server.storage.store import NO_GAME
from pipworks.server.tokens import hashed

_WAYS_IN = ("players/", "clubs/", "tournaments/", "/clubs/", "/me", "/privacy")
"""How the names of the operations and pages begin that are open on any server."""


class MembersOnlyError(RefusalError):
    status, code = 403, "members_only"


def is_closed(connection: HTTPConnection, operation: str) -> bool:
    return services_of(connection).settings.members_only and not operation.startswith(_WAYS_IN)


def admit(
    connection: HTTPConnection,
    operation: str = "",
    game_id: str | None = None,
    tokens: Sequence[str] = (),
) -> None:
    """Call it off the loop. Whoever holds a seat may use its table, but opens no other."""
    secrets = [*tokens, *tokens_of(connection), *filter(None, [key_of(connection)])]
    with services_of(connection).store.database.reading() as db:
        club = club_games.club_of_game(db, game_id) if game_id else None
        if not (club or is_closed(connection, operation)):
            return
        if (
            game_id
            and game_id.isalnum()
            and operation != "tables/rematch"
            and keys.opened_by(db, game_id, secrets)
        ):
            return
        hashes = [*map(hashed, secrets)]
        if is_closed(connection, operation) and not club_games.is_member(db, hashes):
            raise MembersOnlyError(
                tr("this server is for its clubs' members: ask an organiser for the invitation")
            )
        if club and not club_games.is_member(db, hashes, club):
            raise NotFoundError(NO_GAME)

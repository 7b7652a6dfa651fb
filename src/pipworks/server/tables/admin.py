"""What whoever runs a server may do to its games, whether or not it is running."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pipworks.core.text import quoted
from pipworks.play.table import UNDER_WAY
from pipworks.server.errors import NotFoundError
from pipworks.server.storage import games
from pipworks.server.storage.games import StoredTable
from pipworks.server.storage.store import TableStore, find
from pipworks.server.tables import queries

_DAY = 24 * 3600


def list_games(
    store: TableStore, statuses: Sequence[str], idle_days: float = 0
) -> Iterator[StoredTable]:
    with store.database.snapshot() as db:
        yield from queries.all_games(db, statuses, idle_days * _DAY)


def delete_games(store: TableStore, game_ids: Sequence[str]) -> None:
    """All of them, or none."""
    with store.database.writing() as db:
        for game_id in dict.fromkeys(game_ids):
            try:
                games.delete_game(db, find(db, game_id, lock=True).table.id)
            except NotFoundError:
                raise NotFoundError(
                    f"there is no game {quoted(game_id)}: none is deleted"
                ) from None


def expire_games(store: TableStore, idle_days: float) -> int:
    """Stop abandoned games as unfinished. One whose clock is running is left to its clock."""
    expired = 0
    for seen in [stored.table for stored in list_games(store, UNDER_WAY, idle_days)]:
        with suppress(NotFoundError), store.changing(seen.id) as change:
            if change.table.event == seen.event and not seen.seat_on_the_clock:
                change.referee.stop("abandoned")
                expired += 1
    return expired

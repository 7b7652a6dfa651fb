"""What whoever runs a server may do to its games, whether or not it is running."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.store import changing
from pipworks.app.tables.stored import StoredTable
from pipworks.core.text import quoted
from pipworks.play.history import ID_TAG
from pipworks.play.table import FINISHED
from pipworks.records import Record
from pipworks.server.errors import DamagedGameError
from pipworks.server.storage import games, listings
from pipworks.server.storage.store import TableStore

_DAY = 24 * 3600


def list_games(
    store: TableStore, only_under_way: bool = False, idle_days: float = 0
) -> Iterator[StoredTable | DamagedGameError]:
    with store.database.snapshot() as db:
        for row in listings.all_games(db, only_under_way, idle_days * _DAY):
            try:
                yield games.stored_table(row)
            except DamagedGameError as damage:
                yield damage


def records(store: TableStore, only_finished: bool) -> Iterator[Record | DamagedGameError]:
    """Oldest first, as they all stood at one moment."""
    with store.database.snapshot() as db:
        for row in listings.all_games(db, False, 0):
            try:
                stored = games.stored_table(row)
                if stored.table.status == FINISHED or not only_finished:
                    log = games.events_between(db, row.id, 0, row.event)
                    record = games.stored_record(stored, log)
                    record.tags[ID_TAG] = row.id
                    yield record
            except DamagedGameError as damage:
                yield damage


def delete_games(store: TableStore, game_ids: Sequence[str]) -> None:
    """All of them, or none."""
    with store.database.writing() as db:
        for game_id in dict.fromkeys(game_ids):
            if not (game_id.isprintable() and games.delete_game(db, game_id)):
                raise NotFoundError(f"there is no game {quoted(game_id)}: none is deleted")


def expire_games(store: TableStore, idle_days: float) -> int:
    """Stop abandoned games as unfinished. One whose clock is running is left to its clock."""
    expired, idle = 0, list_games(store, True, idle_days)
    for seen in [each.table for each in idle if isinstance(each, StoredTable)]:
        with suppress(NotFoundError), changing(store, seen.id) as change:
            if change.table.event == seen.event and not seen.seat_on_the_clock:
                change.referee.stop("abandoned")
                expired += 1
    return expired

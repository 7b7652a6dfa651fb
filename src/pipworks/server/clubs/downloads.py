"""A tournament's standings as CSV, and its games as one record file."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from sqlalchemy import Connection

from pipworks.app.operations import Queue, Search, operation
from pipworks.app.tables.stored import StoredTable
from pipworks.clubs.rounds import COMPUTER, LIGHTS_SCORE, VOID
from pipworks.core.game import DARK, LIGHT
from pipworks.core.text import plain
from pipworks.games import kit_of, load_written
from pipworks.play.events import Event
from pipworks.records import Record
from pipworks.records.record import TERMINATION, result_word, texts_of
from pipworks.server.clubs.access import club_of_tournament, read_as_member
from pipworks.server.clubs.tournament_view import ClubGame, StoredTournament
from pipworks.server.errors import DamagedGameError
from pipworks.server.storage import games
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore

_FORGOTTEN = "Former member"


@operation("tournaments/csv", Queue.PAGES)
def standings_as_csv(store: TableStore, player: Player, /, tournament_id: str) -> str:
    with read_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        stored = StoredTournament.read(access.db, tournament_id)
    scores = [
        {who: f"{score:g}" for p in each for who, _, score in p.scores()} for each in stored.rounds
    ]
    text = io.StringIO("\ufeff")  # Without the mark, Excel takes it for another encoding.
    text.seek(1)
    writer = csv.writer(text)
    numbers = range(1, len(scores) + 1)
    writer.writerow(["rank", "name", "points", "buchholz", *(f"round {n}" for n in numbers)])
    for each in stored.view().standings:
        name = _as_text(stored.roster.names.get(each.player, _FORGOTTEN))
        figures = (f"{each.points:g}", f"{each.buchholz:g}")
        writer.writerow([each.rank, name, *figures, *(own.get(each.player, "") for own in scores)])
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that opens like a formula, and may start a cell at a semicolon."""
    parts = name.split(";")
    return ";".join(
        "'" * plain(part).lstrip(' "').startswith(tuple("=+-@")) + part for part in parts
    )


@dataclass(frozen=True)
class _Played:
    game: str
    pairing: ClubGame
    tags: dict[str, str]
    history: tuple[StoredTable, list[Event]] | None


@operation("tournaments/records", Queue.BACKGROUND)
def games_as_records(store: TableStore, player: Player, /, tournament_id: str) -> Search[str]:
    """Replaying every game is for a worker."""
    with read_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        stored, played = StoredTournament.read(access.db, tournament_id), []
        for row in (row for row in stored.pairings if row.dark and row.result != VOID):
            names = stored.roster.names | {COMPUTER: f"Computer ({row.level})"}
            tags = {
                "Event": stored.row.name or access.club.name,
                "Date": datetime.fromtimestamp(row.created_at, UTC).date().isoformat(),
                "Round": f"{row.round}.{row.board}",
                "Light": names.get(row.light, _FORGOTTEN),
                "Dark": names.get(row.dark, _FORGOTTEN),
            }
            history = _history(access.db, row.game_id)
            played.append(_Played(row.game, ClubGame.of(row), tags, history))
    return Search(None, partial(_written, played), str)


def _history(db: Connection, game_id: str | None) -> tuple[StoredTable, list[Event]] | None:
    with suppress(DamagedGameError):
        if game_id and (stored := games.find_game(db, game_id)):
            return stored, games.events_between(db, game_id, 0, stored.table.event)
    return None


def _written(played: Sequence[_Played]) -> str:
    return "".join(texts_of(map(_record, played)))


def _record(played: _Played) -> Record:
    """With the result that counts. Where a record cannot have that one, a tag gives the score."""
    result, reason = played.pairing.result, played.pairing.reason or ""
    history, game = played.history, load_written(played.game)
    record = games.stored_record(*history) if history else Record(game)
    record.tags = played.tags | record.tags | played.tags  # Ours come first, and prevail.
    if result is None or result == result_word(record.result):
        return record
    if record.position.result or (result == "draw" and not kit_of(game).has_draws):
        record.tags["Ruling"] = (
            f"{LIGHTS_SCORE[result]:g} for Light, {1 - LIGHTS_SCORE[result]:g} for Dark"
        )
        return record
    if record.result:
        record.undo()
    record.tags.pop(TERMINATION, None)
    record.stop(result if result in (LIGHT, DARK) else None, reason)
    return record

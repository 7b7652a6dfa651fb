"""Copying games between databases. A backup is itself an SQLite database."""

import os
import shutil
import tempfile
from contextlib import closing
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection, insert, select

from pipworks.core.errors import FileError
from pipworks.core.files import as_path, failing_clearly
from pipworks.server.errors import StorageError
from pipworks.server.storage import games, schema
from pipworks.server.storage.database import Database
from pipworks.server.storage.timekeeping import playing_time

_ROWS_AT_ONCE = 500
_COPIED = (schema.games, schema.events, schema.seat_keys, schema.chat)


def back_up(source: Database, file: Path) -> int:
    """Write every game as it stood at one moment, and return how many there are."""
    path = as_path(file)
    if os.path.lexists(path):
        raise FileError(f"{path} already exists, and is left alone: choose another name")
    with failing_clearly("write", path), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup.db"
        with closing(Database(str(draft))) as target:
            copied, _ = _copy(source, target)
            target.make_one_file()
        draft.replace(path)
    return copied


def restore(file: Path, target: Database) -> tuple[int, int]:
    """Add a backup's games. Returns how many were added, and how many were there already."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"  # Opening it may migrate it, so the original is spared.
        with failing_clearly("read", file):
            shutil.copyfile(as_path(file), copy)
        try:
            source = Database(str(copy), must_exist=True)
        except StorageError as error:
            raise FileError(f"{file} is not a Pipworks backup: {error.__cause__}") from error
        with closing(source):
            return _copy(source, target)


def _copy(source: Database, target: Database) -> tuple[int, int]:
    copied = kept = 0
    with source.snapshot() as old, target.writing() as new:
        # Each database has its own playing time, and a clock keeps the seconds that it had left.
        shift = playing_time(new) - playing_time(old)
        game_ids = iter(old.scalars(select(schema.games.c.id)).all())
        while some := set(islice(game_ids, _ROWS_AT_ONCE)):
            present = games.last_events(new, some).keys()
            _copy_games(old, new, some - present, shift)
            copied, kept = copied + len(some) - len(present), kept + len(present)
    return copied, kept


def _copy_games(old: Connection, new: Connection, game_ids: set[str], shift: float) -> None:
    for table in _COPIED:
        owner = table.c.id if table is schema.games else table.c.game_id
        query = select(table).where(owner.in_(game_ids)).execution_options(yield_per=_ROWS_AT_ONCE)
        for part in old.execute(query).mappings().partitions():
            rows = [dict(row) for row in part]
            for row in rows:
                if row.get("deadline") is not None:
                    row["deadline"] += shift
            new.execute(insert(table), rows)

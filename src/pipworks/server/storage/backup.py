"""Copying games between databases. A backup is itself an SQLite database."""

import math
import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Double, Row, Table, bindparam, insert, select, update

from pipworks.core.errors import FileError
from pipworks.core.files import as_path, failing_clearly
from pipworks.core.outputs import require_free
from pipworks.server.errors import DamagedGameError, StorageError
from pipworks.server.storage import games, schema
from pipworks.server.storage.database import Database
from pipworks.server.storage.players import insert_of_new
from pipworks.server.storage.timekeeping import PLAYING_TIME, playing_time

_KEPT = [t for t in schema.metadata.sorted_tables if t not in (schema.presence, schema.heartbeat)]
_COPIED = [t for t in _KEPT if t is schema.games or t.c[0].references(schema.games.c.id)]
"""The first column of each is the game's id."""
_BEFORE_GAMES = [schema.retired_keys, schema.players]
_AFTER_GAMES = [t for t in _KEPT if t not in (*_COPIED, *_BEFORE_GAMES)]
_ROWS_AT_ONCE = 1000
"""About how many one transaction adds, since on SQLite live moves wait for it."""
_ROWS_A_GAME = 10  # Besides its events.
_SET_CLOCK = (
    update(schema.games)
    .where(schema.games.c.id == bindparam("game_id"), schema.games.c.event == bindparam("last"))
    .values(deadline=PLAYING_TIME + bindparam("left", type_=Double))
)
Rows = dict[str, list[Row[Any]]]
"""By the name of their table."""


class Restored(NamedTuple):
    added: int
    kept: int
    """How many were there already."""
    damaged: list[str]
    """What is wrong with each game that was left out."""


def back_up(source: Database, file: Path, *, force: bool = False) -> int:
    """Write every game as it stood at one moment, damaged or not, and return how many there are."""
    path = Path(os.path.realpath(as_path(file)))
    if path.exists() and not path.is_file():
        raise FileError(f"cannot write {file}: a backup must be a file")
    if Path(f"{path}-wal").exists():  # SQLite would take that for the new file's own.
        raise FileError(f"cannot write {file}: it is a database that is in use, or was not closed")
    with failing_clearly("write", file), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft, copied = Path(folder) / "backup.db", 0
        with closing(Database(draft)) as target:
            with source.snapshot() as old, target.writing() as new:
                then = playing_time(old)
                _copy(old, _BEFORE_GAMES, lambda: nullcontext(new))
                for game_ids in _batches(old):
                    copied += _add(new, _rows_of(old, game_ids), then)
                _copy(old, _AFTER_GAMES, lambda: nullcontext(new))
            target.make_one_file()
        require_free([file], force=force)
        draft.replace(path)
    return copied


def restore(file: Path, target: Database) -> Restored:
    """Add a backup's games, a few whole ones at a time, so that a running server plays on."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"  # Opening it may migrate it, so the original is spared.
        try:
            _copy_through_sqlite(as_path(file).absolute(), copy, file)
            source = Database(copy, must_exist=True)
        except (sqlite3.Error, StorageError) as error:
            cause = error.__cause__ or error
            raise FileError(f"{file} is not a Pipworks backup, or is damaged: {cause}") from error
        with closing(source), source.snapshot() as old:
            return _restore(old, target)


def _copy_through_sqlite(path: Path, copy: Path, named: Path) -> None:
    """A server's own database may have its latest games in a `-wal` file beside it."""
    with failing_clearly("read", named):
        path.open("rb").close()
    # Even to read a database in that mode, SQLite would make files beside it.
    is_alone = not any(Path(f"{path.resolve()}-{end}").exists() for end in ("wal", "journal"))
    address = f"{path.as_uri()}?{'immutable=1' if is_alone else 'mode=ro'}"
    with closing(sqlite3.connect(address, uri=True)) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)
        if (verdict := new.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _restore(old: Connection, target: Database) -> Restored:
    added, kept, damaged, then = 0, 0, list[str](), playing_time(old)
    running: list[dict[str, Any]] = []
    _copy(old, _BEFORE_GAMES, target.writing)
    for game_ids in _batches(old):
        with target.reading() as new:
            present = games.last_events(new, game_ids)
        rows = _rows_of(old, [each for each in game_ids if each not in present])
        kept += len(present)
        damaged += _drop_damaged(rows)
        running += [
            {"game_id": row.id, "last": row.event, "left": row.deadline - then}
            for row in rows["games"]
            if row.deadline is not None
        ]
        began = time.monotonic()
        with target.writing() as new:
            added += _add(new, rows, then)
        if target.has_one_writer:
            time.sleep(min(time.monotonic() - began, 0.1))  # A server's writer only polls for it.
    _copy(old, _AFTER_GAMES, target.writing)
    for first in range(0, len(running), _ROWS_AT_ONCE):  # Nobody pays for the time that this took.
        with target.writing() as new:
            new.execute(_SET_CLOCK, running[first : first + _ROWS_AT_ONCE])
    return Restored(added, kept, damaged)


def _batches(old: Connection) -> Iterator[list[str]]:
    """Games with a running clock come last, and the one with the least time left last of all."""
    found = old.execute(select(*schema.games.c["id", "event", "deadline"])).all()
    batch, size = list[str](), 0
    for row in sorted(found, key=lambda row: -_number(row.deadline, math.inf)):
        batch.append(row.id)
        if (size := size + int(_number(row.event, 0)) + _ROWS_A_GAME) >= _ROWS_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def _number(value: object, otherwise: float) -> float:
    return value if isinstance(value, int | float) else otherwise


def _rows_of(old: Connection, game_ids: Sequence[str]) -> Rows:
    queries = {t.name: select(t).where(t.c[0].in_(game_ids)) for t in _COPIED}
    return {name: list(old.execute(query)) for name, query in queries.items()}


def _drop_damaged(rows: Rows) -> list[str]:
    logs: dict[str, list[Row[Any]]] = {row.id: [] for row in rows["games"]}
    for row in rows["events"]:
        logs[row.game_id].append(row)
    faults = {}
    for row in rows["games"]:
        try:
            games.stored_table(row)
            games.whole_log(row.id, logs[row.id], row.event)
        except DamagedGameError as damage:
            faults[row.id] = str(damage)
    for name in rows if faults else ():
        rows[name] = [row for row in rows[name] if row[0] not in faults]
    return list(faults.values())


def _add(new: Connection, rows: Rows, then: float) -> int:
    """Each database has its own playing time, and a clock keeps the seconds that it had left."""
    shift = playing_time(new) - then
    for table in _COPIED:
        copies = [row._asdict() for row in rows[table.name]]
        for copy in copies:
            if isinstance(copy.get("deadline"), float):
                copy["deadline"] += shift
        if copies := _without_orphans(new, table, copies):
            new.execute(insert(table), copies)
    return len(rows["games"])


def _copy(
    old: Connection,
    tables: Sequence[Table],
    writing: Callable[[], AbstractContextManager[Connection]],
) -> None:
    """Rows that belong to no one game. Those that are there already stay as they are."""
    for table in tables:
        for rows in old.execute(select(table)).partitions(_ROWS_AT_ONCE):
            with writing() as new:
                copies = [row._asdict() for row in rows]
                if table is schema.players:  # Whoever has been forgotten since stays so.
                    gone = _found(new, schema.retired_keys.c.key_hash, copies, "key_hash")
                    copies = [each for each in copies if each["key_hash"] not in gone]
                if copies := _without_orphans(new, table, copies):
                    new.execute(insert_of_new(new, table), copies)


def _without_orphans(
    new: Connection, table: Table, rows: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """As if whatever they refer to, and is not there, had been deleted."""
    for reference in table.foreign_keys:
        name = reference.parent.name
        there = {None, *_found(new, reference.column, rows, name)}
        if reference.ondelete == "SET NULL":
            rows = [row if row[name] in there else row | {name: None} for row in rows]
        rows = [row for row in rows if row[name] in there]
    return rows


def _found(new: Connection, column: Column[Any], rows: list[dict[str, Any]], name: str) -> set[Any]:
    return set(new.scalars(select(column).where(column.in_({row[name] for row in rows}))))

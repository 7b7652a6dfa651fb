"""Opening SQLite or PostgreSQL, bringing it up to date, and transactions on it."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import SQLAlchemyError

from pipworks.core.language import tr
from pipworks.server.errors import StorageError
from pipworks.server.storage import direct
from pipworks.server.storage.address import name_of, place_of
from pipworks.server.storage.damage import read_json, write_json
from pipworks.server.storage.sqlite import sqlite_engine
from pipworks.server.storage.uptime import Uptime

_MIGRATION_LOCK = 0x70697073  # Any number that all Pipworks processes agree on.
_COMMANDS_CONNECTIONS = 8
_ENGINE: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": write_json,
    "json_deserializer": read_json,
}


class Database:
    def __init__(
        self,
        address: str | Path | None,
        *,
        must_exist: bool = False,
        connections: int | None = None,
    ) -> None:
        """A server gives its number of `connections` to PostgreSQL. A command needs none."""
        place = place_of(address)
        self.name, self.has_one_writer = name_of(place), isinstance(place, Path)
        self.uptime = Uptime()
        self._file: tuple[int, int] | None = None
        self._writer: AbstractContextManager[object] = nullcontext()
        self._admitted: Callable[[], AbstractContextManager[object]] = nullcontext
        self.put_thread_first: Callable[[], None] = lambda: None
        """Lets the thread that calls it use the connection that is kept for moves."""
        if isinstance(place, Path):
            if must_exist and not os.path.lexists(place):
                raise StorageError(f"there is no database at {self.name}")
            self.engine, self._file = sqlite_engine(place, **_ENGINE), _identity(self.name)
            self._writer = threading.Lock()  # It is fair and quick, while SQLite's waiting sleeps.
            self._open(must_exist)
            return
        from pipworks.server.storage.postgres import Postgres

        postgres = Postgres(place, connections or _COMMANDS_CONNECTIONS, **_ENGINE)
        self.engine, self._admitted = postgres.engine, postgres.admitted
        self.put_thread_first = postgres.put_thread_first
        self._open(must_exist, postgres.begin_serving if connections else None)

    def _open(self, must_exist: bool, then: Callable[[], None] | None = None) -> None:
        try:
            with self.writing() as connection:
                _migrate(connection, must_exist)
            if then:
                with self._failing_clearly():
                    then()
        except StorageError as error:
            self.engine.dispose()
            raise StorageError(f"cannot open {self.name}: {error}") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._failing_clearly():
            # SQLite would go on writing to a deleted file, and so acknowledge moves that are lost.
            if self._file and _identity(self.name) != self._file:
                raise StorageError("the database's file is gone or replaced: put it back")
            with self._admitted(), self.engine.connect() as connection:
                yield connection

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except StorageError:
            self.uptime.note_failure()
            raise
        except SQLAlchemyError as error:
            self.uptime.note_failure()
            cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
            raise StorageError(tr("the database failed ({cause})", cause=cause)) from error
        self.uptime.note_success()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A reading that sees one moment throughout, and holds up no writer."""
        with self.reading() as connection:
            repeatable = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql("BEGIN" if self.has_one_writer else repeatable)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk by the time the block has been left."""
        with self._writer, self.reading() as connection, connection.begin():
            if self.has_one_writer:
                direct.run(connection, "BEGIN IMMEDIATE")
            yield connection

    def make_one_file(self) -> None:
        """Fold SQLite's write-ahead log into its file, failing if that cannot be done."""
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")

    def close(self) -> None:
        """SQLite's own file is left holding every game, even if another program has it open."""
        if self.has_one_writer:
            with suppress(StorageError), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
        self.engine.dispose()


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - every request comes here, and a Path is slower.
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _migrate(connection: Connection, must_exist: bool) -> None:
    if connection.dialect.name == "postgresql":  # Another process's migration may be a long one.
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        connection.execute(text("SET LOCAL lock_timeout = '10s'"))
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_heads()
    if must_exist and not current:
        raise StorageError("it holds no Pipworks games")
    if not known.issuperset(current):
        raise StorageError("it was written by a newer Pipworks, or by another program")
    command.upgrade(config, "head")

"""Opening SQLite or PostgreSQL, bringing it up to date, and transactions on it."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from pipworks.core.errors import ParseError
from pipworks.core.extras import require_extra
from pipworks.core.files import as_path, make_folder
from pipworks.core.folders import data_folder
from pipworks.core.serialization import to_ascii_json
from pipworks.server.errors import StorageError

_MIGRATION_LOCK = 0x70697073  # Any number that all Pipworks processes agree on.
_SQLITE_WAIT_SECONDS = 10
_ENGINE: dict[str, Any] = {"hide_parameters": True, "json_serializer": to_ascii_json}
# A process that freezes or is cut off in a transaction must not keep its game locked.
_POSTGRES_DEFAULTS: dict[str, str | tuple[str, ...]] = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "options": "-c idle_in_transaction_session_timeout=60s",
}


class Database:
    def __init__(self, address: str | None, *, must_exist: bool = False) -> None:
        """`address` is a URL, the path of an SQLite file, or None for the user's own games."""
        url = _url(str(data_folder() / "games.db") if address is None else address)
        self.name = url.database or "" if _is_sqlite(url) else url.set(query={}).render_as_string()
        if must_exist and _is_sqlite(url) and not os.path.lexists(self.name):
            raise StorageError(f"there is no database at {self.name}")
        self.engine = _sqlite(url) if _is_sqlite(url) else _postgres(url)
        self._file = _identity(self.name) if _is_sqlite(url) else None
        self.has_one_writer = _is_sqlite(url)
        # Queueing here is fair and quick, while SQLite's own waiting sleeps.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if self.has_one_writer else nullcontext()
        )
        try:
            with self.writing() as connection:
                _migrate(connection, must_exist)
        except StorageError as error:
            self.close()
            raise StorageError(f"cannot open {self.name}: {error}") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        # SQLite would go on writing to a deleted file, and so acknowledge moves that are lost.
        if self._file and _identity(self.name) != self._file:
            raise StorageError("the database's file is gone or replaced: put it back, or restart")
        with _failing_clearly(), self.engine.connect() as connection:
            yield connection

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
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def make_one_file(self) -> None:
        """Fold SQLite's write-ahead log into its file, failing if that cannot be done."""
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")

    def close(self) -> None:
        self.engine.dispose()


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - every request comes here, and a Path is slower.
    except OSError:
        return None
    return found.st_dev, found.st_ino


@contextmanager
def _failing_clearly() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        raise StorageError(f"the database failed ({cause})") from error


def _is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _url(address: str) -> URL:
    advice = "write sqlite:///FILE or postgresql://USER@HOST/NAME"
    try:
        url = make_url(address) if ":/" in address[2:] else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise ParseError(f"the database's URL is malformed: {advice}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if not _is_sqlite(url):
        raise ParseError(f"Pipworks cannot store games in {url.get_backend_name()}: {advice}")
    if url.host or url.database in (None, "", ":memory:"):
        raise ParseError(f"the database must be a file, so that no game is lost: {advice}")
    return URL.create("sqlite", database=str(as_path(url.database or "").absolute()))


def _sqlite(url: URL) -> Engine:
    path = Path(url.database or "")
    make_folder(path.parent)
    try:
        path.touch(mode=0o600, exist_ok=False)  # It will hold the secrets of the dice.
    except FileExistsError:
        pass
    except OSError as error:
        raise StorageError(f"cannot create {path}: {error.strerror}") from error
    waiting = {"timeout": _SQLITE_WAIT_SECONDS}
    engine = create_engine(url, connect_args=waiting, pool_size=20, **_ENGINE)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # `writing` begins transactions itself.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    require_extra("postgres", "psycopg")
    url = url.set(query=_POSTGRES_DEFAULTS | dict(url.query))
    return create_engine(url, pool_size=10, pool_timeout=10, pool_pre_ping=True, **_ENGINE)


def _migrate(connection: Connection, must_exist: bool) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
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

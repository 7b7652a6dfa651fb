"""Opening SQLite or PostgreSQL, bringing it up to date, and transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from pipworks.core.errors import ParseError
from pipworks.core.files import as_path, make_folder
from pipworks.server.errors import StorageError

_MIGRATION_LOCK = 0x70697073  # Any number that all Pipworks processes agree on.
_SQLITE_WAIT_SECONDS = 10


class Database:
    def __init__(self, address: str) -> None:
        """`address` is a URL, or the path of an SQLite file."""
        url = _url(address)
        self.name = url.database or "" if _is_sqlite(url) else url.set(query={}).render_as_string()
        self._engine = _sqlite(url) if _is_sqlite(url) else _postgres(url)
        # SQLite has one writer. Queueing here is fair and quick, while its own waiting sleeps.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if _is_sqlite(url) else nullcontext()
        )
        try:
            with self.writing() as connection:
                _migrate(connection)
        except StorageError as error:
            self.close()
            raise StorageError(f"cannot open {self.name}: {error}") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _failing_clearly(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk by the time the block has been left."""
        with _failing_clearly(), self._writer, self._engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._engine.dispose()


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
    engine = create_engine(
        url, connect_args={"timeout": _SQLITE_WAIT_SECONDS}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # `writing` begins transactions itself.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    try:
        return create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 10}
        )
    except ImportError as error:
        raise StorageError(
            "PostgreSQL needs an extra: in the Pipworks folder, run pip install '.[postgres]'"
        ) from error


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise StorageError("it was written by a newer Pipworks, or by another program")
    command.upgrade(config, "head")

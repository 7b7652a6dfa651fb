"""SQLite, set up so that what is committed survives a loss of power."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

from pipworks.core.files import make_folder
from pipworks.server.errors import StorageError

_WAIT_SECONDS = 10
# On macOS only `fullfsync` gets past the drive's own cache. Elsewhere it does nothing.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON")


def sqlite_engine(path: Path, **settings: Any) -> Engine:
    make_folder(path.parent)
    try:
        path.touch(mode=0o600, exist_ok=False)  # It will hold the secrets of the dice.
    except FileExistsError:
        pass
    except OSError as error:
        raise StorageError(f"cannot create {path}: {error.strerror}") from error
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(
        url,
        connect_args={"timeout": _WAIT_SECONDS},
        pool_size=20,
        pool_use_lifo=True,  # A connection forgets its pages whenever another has written.
        **settings,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # `writing` begins transactions itself.
        # One row's damaged text must not fail a statement that reads many.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        if not connection.execute("PRAGMA page_count").fetchone()[0]:
            connection.execute("PRAGMA auto_vacuum=INCREMENTAL")  # For `space.py`.
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine

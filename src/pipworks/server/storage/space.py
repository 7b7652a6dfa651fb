"""Giving the space of deleted rows back to the disk, beside a server that may be running."""

import sqlite3
import time

from sqlalchemy import Connection, text
from sqlalchemy.exc import OperationalError

from pipworks.server.errors import StorageError
from pipworks.server.storage import schema
from pipworks.server.storage.database import Database

_INCREMENTAL, _PAGES_AT_ONCE = 2, 500
_LONGEST_LOCK = "2s"  # A move waits this long without being refused.
_IS_SERVED = text("""
    SELECT count(*) > 0 FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND backend_type = 'client backend' AND coalesce(state_change, now()) > now() - interval '5s'
""")


def bytes_taken(database: Database) -> int:
    in_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    in_postgresql = "SELECT pg_database_size(current_database())"
    with database.reading() as db:
        query = in_sqlite if database.has_one_writer else in_postgresql
        return int(db.exec_driver_sql(query).scalar_one())


def free_space(database: Database) -> bool:
    """Whether all of it went back. If not, the database keeps the rest for new games."""
    with database.reading() as db:
        if database.has_one_writer:
            _shrink_sqlite(db)
            return True
        db.execution_options(isolation_level="AUTOCOMMIT")
        is_served = bool(db.scalar(_IS_SERVED))
        return all([_shrink_table(db, name, is_served) for name in schema.metadata.tables])  # noqa: C419


def _shrink_sqlite(db: Connection) -> None:
    """A few pages at a time. A file made by 0.2.0 or earlier is rewritten once, to allow that."""
    if db.exec_driver_sql("PRAGMA auto_vacuum").scalar() != _INCREMENTAL:
        db.exec_driver_sql("PRAGMA auto_vacuum=INCREMENTAL")
        db.exec_driver_sql("VACUUM")
    while db.exec_driver_sql("PRAGMA freelist_count").scalar():
        began = time.monotonic()
        try:  # Only as a script is it run to its end.
            db.connection.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
        except sqlite3.Error as error:
            raise StorageError(f"the space could not be freed ({error})") from error
        time.sleep(time.monotonic() - began)  # A server's writer only polls for its turn.
    db.exec_driver_sql("PRAGMA busy_timeout=1000")  # Writers wait while this waits for readers.
    db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _shrink_table(db: Connection, name: str, is_served: bool) -> bool:
    """Only rewriting a table shrinks it, and that locks it. Beside a server it must be quick."""
    db.exec_driver_sql(f"SET statement_timeout = '{_LONGEST_LOCK if is_served else 0}'")
    try:
        db.exec_driver_sql(f'VACUUM (FULL, ANALYZE) "{name}"')
    except OperationalError as error:
        if error.connection_invalidated:
            raise
        db.exec_driver_sql("SET statement_timeout = 0")
        db.exec_driver_sql(f'VACUUM (ANALYZE, SKIP_LOCKED) "{name}"')
        return False
    return True

"""The tables as they stand after the last migration. Times are seconds since 1970."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    text,
)

metadata = MetaData()


class AnyText(TypeDecorator[str]):
    """A database in an encoding such as LATIN1 cannot hold every letter, so they are escaped."""

    impl = Text
    cache_ok = True
    _ESCAPED = "\x01"  # No message holds a control code.

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if value is None or value.isascii() or not getattr(dialect, "is_narrow", False):
            return value
        return self._ESCAPED + value.encode("unicode_escape").decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        if value and value.startswith(self._ESCAPED):
            return value[1:].encode().decode("unicode_escape")
        return value


def _its_game(**more: Any) -> Column[str]:
    return Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), **more)


def _partial(column: str) -> Index:
    """Few games have a value here, so the index stays small however many are stored."""
    where = text(f"{column} IS NOT NULL")
    return Index(f"ix_games_{column}", column, sqlite_where=where, postgresql_where=where)


games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", Text, nullable=False),
    Column("dice_secret", String(64), nullable=False),
    Column("created_at", Double, nullable=False),
    # The rest follows from the events. It is kept so that no request has to read a whole log.
    Column("updated_at", Double, nullable=False),
    Column("status", String(16), nullable=False),
    Column("event", Integer, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("lobby", String(16)),  # The status of a public game that is not over.
    Column("deadline", Double),  # When the running clock ends, in playing time.
    Column("lease", Double),  # When any process may take up the computer's turn.
    Index("ix_games_lobby", "lobby", "created_at"),
    _partial("deadline"),
    _partial("lease"),
)

events = Table(
    "events",
    metadata,
    _its_game(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("type", String(16), nullable=False),
    Column("ply", Integer, nullable=False),
    Column("position", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

seat_keys = Table(
    "seat_keys",
    metadata,
    _its_game(primary_key=True),
    Column("token_hash", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("seat", String(8), nullable=False),
    Column("browser_hash", String(64), index=True),
)

chat = Table(
    "chat",
    metadata,
    _its_game(primary_key=True),
    Column("line", Integer, primary_key=True, autoincrement=False),
    Column("seat", String(8), nullable=False),
    Column("text", AnyText, nullable=False),
    Column("name", AnyText),  # Its author's, if they had one.
    Column("event", Integer),  # The game's last by then. A migrated line has none.
)

presence = Table(
    "presence",
    metadata,
    _its_game(primary_key=True),
    Column("seat", String(8), primary_key=True),
    Column("process", String(32), primary_key=True, index=True),
    Column("is_here", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),
)

heartbeat = Table(  # One row, which timekeeping.py explains.
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("playing_time", Double, nullable=False),
)

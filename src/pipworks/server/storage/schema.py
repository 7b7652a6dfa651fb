"""The tables as they stand after the last migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", Text, nullable=False),
    Column("dice_secret", String(64), nullable=False),
    Column("invitation_hash", String(64)),
    Column("created_at", DateTime(timezone=True), nullable=False),
    # The rest follows from the events. It is kept so that no request has to read a whole log.
    Column("updated_at", DateTime(timezone=True), nullable=False),
    Column("status", String(16), nullable=False),
    Column("awaits_computer", Boolean, nullable=False, index=True),
    Column("summary", JSON, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("type", String(16), nullable=False),
    Column("ply", Integer, nullable=False),
    Column("position", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Index("ix_events_ply", "game_id", "ply"),
)

seat_keys = Table(
    "seat_keys",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seat", String(8), nullable=False),
    Column("browser_hash", String(64), index=True),
)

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


def _its_club(**more: Any) -> Column[str]:
    return Column("club_id", ForeignKey("clubs.id", ondelete="CASCADE"), **more)


def its_player(name: str, ondelete: str = "CASCADE", **more: Any) -> Column[str]:
    """A player can download the rows that name them so, unless the column's `info` has `secret`."""
    return Column(name, ForeignKey("players.id", ondelete=ondelete), **more)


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
    Column("origin", Integer),  # Of a public game, a short digest of its maker's address.
    Column("spared_until", Double),  # Only for one that never started: it is not removed sooner.
    Index("ix_games_lobby", "lobby", "created_at", "origin", "lease", "id"),  # Enough to choose by.
    _partial("deadline"),
    _partial("lease"),
    _partial("spared_until"),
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
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("name", AnyText),
    Column("created_at", Double, nullable=False),
    Column("is_muted", Boolean, nullable=False),
    Column("is_banned", Boolean, nullable=False),
)

retired_keys = Table(  # A browser that still has one is given another, and is nobody again.
    "retired_keys", metadata, Column("key_hash", String(64), primary_key=True)
)

holdings = Table(  # Whoever opens a seat's link holds it too.
    "holdings",
    metadata,
    _its_game(primary_key=True),
    Column("seat", String(8), primary_key=True),
    its_player("player_id", primary_key=True, index=True),
    Column("token_hash", String(64)),  # Of the token derived from their key, once they have come.
    Column("since", Double, nullable=False),
)

progress = Table(  # What a player's browsers keep. They join it, and the server only holds it.
    "progress",
    metadata,
    its_player("player_id", primary_key=True),
    Column("version", Integer, nullable=False),
    Column("kept", JSON, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    its_player("player_id", primary_key=True),
    its_player("blocked_id", primary_key=True, index=True, info={"secret": True}),
)

reports = Table(  # Each copies what it is about, so it outlasts the game and a change of name.
    "reports",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    its_player("reporter_id", "SET NULL", index=True),
    its_player("author_id", "SET NULL", index=True, info={"secret": True}),
    Column("game", String(32), nullable=False),
    Column("seat", String(8), nullable=False),
    Column("line", Integer),  # None for a name.
    Column("name", AnyText),
    Column("text", AnyText),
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
    its_player("player_id", "SET NULL", index=True),
    Column("nonce", String(64)),  # Its sender's, by which a line that is sent again is known.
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

push_keys = Table(
    "push_keys",
    metadata,
    Column("public_key", String(96), primary_key=True),
    Column("private_key", String(64), nullable=False),
    Column("created_at", Double, nullable=False),
)

subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint_hash", String(64), primary_key=True),
    its_player("player_id", nullable=False, index=True),
    Column("server_key", ForeignKey("push_keys.public_key", ondelete="CASCADE"), nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False, info={"secret": True}),
    Column("site", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

push_ranks = Table(  # Of the last notice that a player has been sent, or has seen at the table.
    "push_ranks",
    metadata,
    _its_game(primary_key=True),
    its_player("player_id", primary_key=True, index=True),
    Column("rank", Integer, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", AnyText, nullable=False),
    Column("invitation", String(64), nullable=False),  # Not hashed, as it is shown every evening.
    Column("created_at", Double, nullable=False),
    Column("term_began", Double, nullable=False),
    Column("version", Integer, nullable=False),
)

members = Table(  # Former ones too, for their names.
    "members",
    metadata,
    _its_club(primary_key=True),
    its_player("player_id", primary_key=True, index=True),
    Column("role", String(16), nullable=False),
    Column("name", AnyText),  # An organiser's, in place of their nickname.
    Column("has_phone", Boolean, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("seen_at", Double),
    Column("challenge", JSON),
    Column("challenged_at", Double),
    Column("way_back_hash", String(64)),
    Column("way_back_until", Double),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String(32), primary_key=True),
    _its_club(nullable=False, index=True),
    Column("name", AnyText),
    Column("game", Text, nullable=False),
    Column("format", String(16), nullable=False),
    Column("minutes", Double, nullable=False),
    Column("rounds", Integer),  # Unless they are given, the first round fixes this and the clock.
    Column("clock", JSON),
    Column("computer", Boolean, nullable=False),
    Column("real_boards", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    its_player("player_id", primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    Column("is_here", Boolean, nullable=False),
    Column("level", Integer),
)

club_games = Table(  # Pairings, byes and challenges. They outlast their tables and their players.
    "club_games",
    metadata,
    Column("id", String(32), primary_key=True),
    _its_club(nullable=False),
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE")),
    Column("round", Integer),
    Column("board", Integer),
    Column("game", Text, nullable=False),
    Column("light", String(32), nullable=False, info={"player": True}),
    Column("dark", String(32), info={"player": True}),
    Column("level", Integer),  # The computer's.
    Column("game_id", ForeignKey("games.id", ondelete="SET NULL"), index=True),
    Column("result", String(8)),
    Column("reason", String(64)),
    Column("created_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("due", Double, index=True),  # When whoever has not come is a no-show.
    Index("ix_club_games_club_id", "club_id", "result"),
    Index("ix_club_games_board", "tournament_id", "round", "board", unique=True),
)

foundings = Table(  # The host's links for making a club.
    "foundings",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("until", Double, nullable=False),
)

heartbeat = Table(  # One row, which timekeeping.py explains.
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("playing_time", Double, nullable=False),
)

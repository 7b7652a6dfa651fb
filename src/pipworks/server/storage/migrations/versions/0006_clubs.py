"""Clubs, their members, tournaments and games."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from pipworks.server.storage.schema import AnyText

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", AnyText, nullable=False),
        sa.Column("invitation", sa.String(64), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("term_began", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "members",
        _refers("club_id", "clubs", primary_key=True),
        _refers("player_id", "players", primary_key=True, index=True),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("name", AnyText),
        sa.Column("has_phone", sa.Boolean, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double),
        sa.Column("challenge", sa.JSON),
        sa.Column("challenged_at", sa.Double),
        sa.Column("way_back_hash", sa.String(64)),
        sa.Column("way_back_until", sa.Double),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(32), primary_key=True),
        _refers("club_id", "clubs", nullable=False, index=True),
        sa.Column("name", AnyText),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("format", sa.String(16), nullable=False),
        sa.Column("minutes", sa.Double, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("clock", sa.JSON),
        sa.Column("computer", sa.Boolean, nullable=False),
        sa.Column("real_boards", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "entries",
        _refers("tournament_id", "tournaments", primary_key=True),
        _refers("player_id", "players", primary_key=True, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("is_here", sa.Boolean, nullable=False),
        sa.Column("level", sa.Integer),
    )
    op.create_table(
        "club_games",
        sa.Column("id", sa.String(32), primary_key=True),
        _refers("club_id", "clubs", nullable=False),
        _refers("tournament_id", "tournaments"),
        sa.Column("round", sa.Integer),
        sa.Column("board", sa.Integer),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("light", sa.String(32), nullable=False),
        sa.Column("dark", sa.String(32)),
        sa.Column("level", sa.Integer),
        _refers("game_id", "games", "SET NULL", index=True),
        sa.Column("result", sa.String(8)),
        sa.Column("reason", sa.String(64)),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("due", sa.Double, index=True),
        sa.Index("ix_club_games_club_id", "club_id", "result"),
        sa.Index("ix_club_games_board", "tournament_id", "round", "board", unique=True),
    )
    op.create_table(
        "foundings",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )


def _refers(name: str, table: str, ondelete: str = "CASCADE", **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(f"{table}.id", ondelete=ondelete), **more)

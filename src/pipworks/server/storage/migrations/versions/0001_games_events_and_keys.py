"""Games, their events, the keys to their seats, chat, presence, and playing time."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("dice_secret", sa.String(64), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("event", sa.Integer, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Column("lobby", sa.String(16)),
        sa.Column("deadline", sa.Double),
        sa.Column("lease", sa.Double),
    )
    op.create_index("ix_games_lobby", "games", ["lobby", "created_at"])
    for name in ("deadline", "lease"):
        some = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"ix_games_{name}", "games", [name], sqlite_where=some, postgresql_where=some
        )
    op.create_table(
        "events",
        _its_game(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("type", sa.String(16), nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("position", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seat_keys",
        _its_game(),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.String(8), nullable=False),
        sa.Column("browser_hash", sa.String(64), index=True),
    )
    op.create_table(
        "chat",
        _its_game(),
        sa.Column("line", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.String(8), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "presence",
        _its_game(),
        sa.Column("seat", sa.String(8), primary_key=True),
        sa.Column("process", sa.String(32), primary_key=True, index=True),
        sa.Column("is_here", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    pulse = op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("playing_time", sa.Double, nullable=False),
    )
    op.bulk_insert(pulse, [{"id": 1, "beat_at": 0.0, "playing_time": 0.0}])


def _its_game() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String(32), game, primary_key=True)

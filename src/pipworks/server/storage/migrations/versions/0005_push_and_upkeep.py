"""Web Push, whose table a public one is, and which tables never started.

One that has not started by now is spared for a week, however long it has waited.
"""

import json
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_WEEK = 7 * 24 * 3600
_GAMES = sa.table("games", *map(sa.column, ("id", "status", "summary", "spared_until")))


def upgrade() -> None:
    op.add_column("games", sa.Column("origin", sa.Integer))
    op.add_column("games", sa.Column("spared_until", sa.Double))
    has_one = sa.text("spared_until IS NOT NULL")
    partial: dict[str, Any] = {"sqlite_where": has_one, "postgresql_where": has_one}
    op.create_index("ix_games_spared_until", "games", ["spared_until"], **partial)
    op.drop_index("ix_games_lobby", "games")
    op.create_index("ix_games_lobby", "games", ["lobby", "created_at", "origin", "lease", "id"])
    _spare_unstarted(op.get_bind())
    op.create_table(
        "push_keys",
        sa.Column("public_key", sa.String(96), primary_key=True),
        sa.Column("private_key", sa.String(64), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("endpoint_hash", sa.String(64), primary_key=True),
        _reference("player_id", "players.id", nullable=False, index=True),
        _reference("server_key", "push_keys.public_key", 96, nullable=False),
        *(sa.Column(n, sa.Text, nullable=False) for n in ("endpoint", "p256dh", "auth", "site")),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "push_ranks",
        _reference("game_id", "games.id", primary_key=True),
        _reference("player_id", "players.id", primary_key=True, index=True),
        sa.Column("rank", sa.Integer, nullable=False),
    )


def _reference(name: str, to: str, length: int = 32, **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), sa.ForeignKey(to, ondelete="CASCADE"), **more)


def _spare_unstarted(db: sa.Connection) -> None:
    spare = _GAMES.update().values(spared_until=time.time() + _WEEK)
    db.execute(spare.filter_by(status="waiting"))
    stopped = sa.select(_GAMES.c.id, sa.cast(_GAMES.c.summary, sa.Text)).filter_by(status="stopped")
    for game_id, text in db.execute(stopped).all():
        with suppress(ValueError, TypeError, LookupError, RecursionError):  # It is damaged.
            summary = json.loads(text)
            if summary["reason"] == "cancelled" and not summary["ply"]:
                db.execute(spare.filter_by(id=game_id))

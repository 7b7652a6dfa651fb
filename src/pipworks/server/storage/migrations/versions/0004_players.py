"""Players, the seats that they hold, their progress, blocks and reports.

Each browser becomes a player whose key is its cookie. Its nickname is the last name under which it
sat on one side of a table. A line of chat goes to its seat's player, if there is only one.
"""

import hashlib
from collections import defaultdict
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from pipworks.core.errors import PipworksError
from pipworks.play.names import checked_nickname
from pipworks.server.storage.schema import AnyText

revision = "0004"
down_revision = "0003"

_GAMES = sa.table("games", sa.column("id"), sa.column("created_at"), sa.column("summary", sa.JSON))
_KEYS = sa.table("seat_keys", *map(sa.column, ("game_id", "seat", "token_hash", "browser_hash")))
# A seat that was left lost its keys, so a line is its holder's only if said since the last leaving.
_AUTHORS = """
UPDATE chat SET player_id = (
    SELECT CASE WHEN count(*) = 1 THEN min(player_id) END FROM holdings
    WHERE holdings.game_id = chat.game_id AND holdings.seat = chat.seat
) WHERE coalesce(event, 0) >= (
    SELECT coalesce(max(number), 0) FROM events
    WHERE events.game_id = chat.game_id AND type = 'seated'
    AND CAST(details AS TEXT) LIKE '%"' || chat.seat || '"%"open"%'
)
"""


def upgrade() -> None:
    players = op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", AnyText),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("is_muted", sa.Boolean, nullable=False),
        sa.Column("is_banned", sa.Boolean, nullable=False),
    )
    op.create_table("retired_keys", sa.Column("key_hash", sa.String(64), primary_key=True))
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    holdings = op.create_table(
        "holdings",
        sa.Column("game_id", sa.String(32), game, primary_key=True),
        sa.Column("seat", sa.String(8), primary_key=True),
        _its_player("player_id", primary_key=True, index=True),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "progress",
        _its_player("player_id", primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("kept", sa.JSON, nullable=False),
    )
    op.create_table(
        "blocks",
        _its_player("player_id", primary_key=True),
        _its_player("blocked_id", primary_key=True, index=True),
    )
    op.create_table(
        "reports",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        _its_player("reporter_id", "SET NULL", index=True),
        _its_player("author_id", "SET NULL", index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("seat", sa.String(8), nullable=False),
        sa.Column("line", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("text", sa.Text),
    )
    with op.batch_alter_table("chat") as chat:
        author = sa.ForeignKey("players.id", name="fk_chat_player_id", ondelete="SET NULL")
        chat.add_column(sa.Column("player_id", sa.String(32), author))
        chat.add_column(sa.Column("nonce", sa.String(64)))
    op.create_index("ix_chat_player_id", "chat", ["player_id"])

    for table, rows in zip((players, holdings), _from_browsers(op.get_bind()), strict=True):
        op.bulk_insert(table, rows)
    op.execute(_KEYS.delete().where(_KEYS.c.browser_hash.is_not(None)))
    op.drop_index("ix_seat_keys_browser_hash", "seat_keys")
    with op.batch_alter_table("seat_keys") as keys:
        keys.drop_column("browser_hash")
    op.execute(_AUTHORS)


def _its_player(name: str, ondelete: str = "CASCADE", **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey("players.id", ondelete=ondelete), **more)


def _from_browsers(db: sa.Connection) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    remembered = sa.select(_KEYS, _GAMES.c.created_at, _GAMES.c.summary).where(
        _KEYS.c.game_id == _GAMES.c.id, _KEYS.c.browser_hash.is_not(None)
    )
    players: dict[str, dict[str, Any]] = {}
    holdings, teams = {}, defaultdict(set)
    keys = db.execute(remembered.order_by(_GAMES.c.created_at, _KEYS.c.seat.desc())).all()
    for key in keys:
        teams[key.game_id, key.browser_hash].add(key.seat[:1])
    for key in keys:
        player_id = hashlib.sha256(key.browser_hash.encode()).hexdigest()[:16]
        since = key.created_at if isinstance(key.created_at, float) else 0.0
        new = {"id": player_id, "key_hash": key.browser_hash, "name": None, "created_at": since}
        player = players.setdefault(player_id, new | {"is_muted": False, "is_banned": False})
        with suppress(PipworksError, KeyError, TypeError):  # No name, or a damaged game.
            if len(teams[key.game_id, key.browser_hash]) == 1:
                player["name"] = checked_nickname(key.summary["names"][key.seat])
        held = {"game_id": key.game_id, "seat": key.seat, "player_id": player_id}
        holdings[tuple(held.values())] = held | {"token_hash": key.token_hash, "since": since}
    return list(players.values()), list(holdings.values())

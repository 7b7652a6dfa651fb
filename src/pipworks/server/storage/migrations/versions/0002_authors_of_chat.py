"""Each line of chat keeps its author's name, and the event after which it was said.

An earlier line gets its seat's name only if nobody ever left that seat. Otherwise its author is
not known, and it stays without a name.
"""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from pipworks.server.storage.schema import AnyText

revision = "0002"
down_revision = "0001"

_GAMES = sa.table("games", sa.column("id"), sa.column("summary", sa.JSON))
_EVENTS = sa.table("events", sa.column("game_id"), sa.column("type"), sa.column("details", sa.JSON))
_CHAT = sa.table("chat", sa.column("game_id"), sa.column("seat"), sa.column("name", AnyText))


def upgrade() -> None:
    op.add_column("chat", sa.Column("name", sa.Text))
    op.add_column("chat", sa.Column("event", sa.Integer))
    db = op.get_bind()
    for game_id, seat in db.execute(sa.select(_CHAT.c.game_id, _CHAT.c.seat).distinct()).all():
        with suppress(AttributeError, KeyError, TypeError):  # A damaged game is left as it is.
            if isinstance(name := _only_name(db, game_id, seat), str):
                db.execute(_CHAT.update().filter_by(game_id=game_id, seat=seat).values(name=name))


def _only_name(db: sa.Connection, game_id: str, seat: str) -> object:
    seatings = db.scalars(sa.select(_EVENTS.c.details).filter_by(game_id=game_id, type="seated"))
    if any(each["players"].get(seat) == "open" for each in seatings.all()):
        return None
    summary = db.scalar(sa.select(_GAMES.c.summary).filter_by(id=game_id)) or {}
    return summary["names"].get(seat)

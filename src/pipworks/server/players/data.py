"""What is stored: the page that says so, and a player's own copy of it."""

import json
import re
from contextlib import suppress
from typing import Any

from sqlalchemy import Column, or_, select

from pipworks.app.arguments import Count
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.rendering import Page
from pipworks.core.language import tr
from pipworks.server.errors import DamagedGameError, NoPlayerError
from pipworks.server.settings import UNSTARTED_DAYS, Settings
from pipworks.server.storage import schema
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore
from pipworks.server.tables.holders import games_of

RECORDS_A_PAGE = 5
_CONTACTS = (r"[\w.+-]+@[\w.-]+", r"(https?://|mailto:)\S+")


def privacy_page(settings: Settings, /) -> Page:
    contact = settings.contact or ""
    is_mail, is_web = (re.fullmatch(form, contact) for form in _CONTACTS)
    link = f"mailto:{contact}" if is_mail else contact if is_web else None
    facts = {"contact": contact, "contact_link": link, "unstarted_days": UNSTARTED_DAYS}
    return Page("privacy.html", facts)


def _is_shown(column: Column[Any]) -> bool:
    return not (column.name.endswith("_hash") or column.info.get("secret"))


def _is_a_player(column: Column[Any]) -> bool:
    own_id = schema.players.c.id
    return column is own_id or column.references(own_id) or "player" in column.info


def _id_of(visitor: Player | None) -> str:
    """One who is banned may have their data too."""
    if not visitor:
        raise NoPlayerError(tr("this server stores nothing about you"))
    return visitor.id


@operation("players/data", Queue.PAGES)
def own_data(store: TableStore, visitor: Player | None, /) -> dict[str, list[dict[str, Any]]]:
    """Every row that names the player, by its table."""
    player_id, found = _id_of(visitor), {}
    with store.database.snapshot() as db:
        for table in schema.metadata.sorted_tables:
            shown = list(filter(_is_shown, table.c))
            if theirs := [each == player_id for each in shown if _is_a_player(each)]:
                rows = db.execute(select(*shown).where(or_(*theirs)).order_by(*table.primary_key))
                found[str(table.name)] = [row._asdict() for row in rows]
    for row in found["progress"]:
        with suppress(ValueError, RecursionError):
            row["kept"] = json.loads(row["kept"], parse_constant=str)
    return found


@operation("players/records", Queue.PAGES)
def own_records(store: TableStore, visitor: Player | None, /, page: Count) -> dict[str, str | None]:
    """A few at a time, from page 0, by their ids. One that cannot be read is None."""
    with store.database.reading() as db:
        game_ids = games_of(db, _id_of(visitor))[page * RECORDS_A_PAGE :][:RECORDS_A_PAGE]
    records: dict[str, str | None] = dict.fromkeys(game_ids)
    for game_id in game_ids:
        with suppress(NotFoundError, DamagedGameError):
            records[game_id] = str(store.record(game_id))
    return records

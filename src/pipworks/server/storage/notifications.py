"""Telling the other server processes that a game has changed, by PostgreSQL's NOTIFY.

One only says where to look. Losing it delays the news until the next periodic check.
"""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, text

PROCESS = secrets.token_hex(8)
CHAT_OR_PRESENCE = 0
"""In place of an event's number, for a change in chat or presence."""
_CHANNEL = "pipworks"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notification)")


def send(db: Connection, game_id: str, event: int) -> None:
    """It is delivered if and when the transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"notification": f"{PROCESS} {game_id} {event}"})


def listen(engine: Engine, hear: Callable[[str, int], None], stop: threading.Event) -> None:
    """Pass on other processes' notifications until told to stop, reconnecting if need be."""
    while engine.dialect.name == "postgresql" and not stop.is_set():
        with suppress(Exception):
            _listen_until_cut_off(engine, hear, stop)
        stop.wait(0.5)


def _listen_until_cut_off(
    engine: Engine, hear: Callable[[str, int], None], stop: threading.Event
) -> None:
    pooled = engine.raw_connection()
    try:
        connection: Any = pooled.driver_connection
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        while not stop.is_set():
            for notification in connection.notifies(timeout=0.5):
                process, game_id, event = notification.payload.split()
                if process != PROCESS:
                    hear(game_id, int(event))
    finally:
        pooled.invalidate()

"""Telling the other server processes that a game has changed, by PostgreSQL's NOTIFY.

A notice only says where to look. One that is lost delays the news until the next round.
"""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, text

PROCESS = secrets.token_hex(8)
COMPANY = 0
"""In place of an event's number, for a change in chat or presence."""
_CHANNEL = "pipworks"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notice)")


def send(db: Connection, game_id: str, event: int) -> None:
    """It is delivered if and when the transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"notice": f"{PROCESS} {game_id} {event}"})


def listen(engine: Engine, hear: Callable[[str, int], None], stop: threading.Event) -> None:
    """Pass on other processes' notices until told to stop, reconnecting as often as it takes."""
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
            for notice in connection.notifies(timeout=0.5):
                process, game_id, event = notice.payload.split()
                if process != PROCESS:
                    hear(game_id, int(event))
    finally:
        pooled.invalidate()

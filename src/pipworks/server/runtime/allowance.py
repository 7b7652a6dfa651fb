"""How much one client may make this process store in a day. Safe to use from any thread.

Every row that is inserted for a request is counted, so a new table needs no limit of its own.
"""

import threading
from typing import Any

from cachetools import TTLCache
from sqlalchemy import Engine, event

from pipworks.core.language import tr
from pipworks.server.errors import TooManyError
from pipworks.server.storage.clients import client

_DAY, _MOST_CLIENTS = 24 * 3600, 100_000


class Allowance:
    """Past it nothing new is begun. Games under way go on, until it has been spent twice over."""

    def __init__(self, megabytes: float) -> None:
        self._megabytes, self._lock = megabytes, threading.Lock()
        # A total is changed in place, so that its day runs from the client's first row.
        self._spent: TTLCache[str, list[int]] = TTLCache(_MOST_CLIENTS, _DAY)

    def count_rows_in(self, engine: Engine) -> None:
        for name in ("do_execute", "do_executemany"):
            event.listen(engine, name, self._count)

    def is_spent(self, who: str) -> bool:
        with self._lock:
            return self._spent.get(who, [0])[0] >= self._megabytes * 1e6

    def spend(self, size: int, *, is_under_way: bool = False) -> None:
        """In bytes. What the server does of its own accord is free."""
        if not (who := client.get()):
            return
        with self._lock:
            spent = self._spent.setdefault(who, [0])
            if spent[0] >= self._megabytes * 1e6 * (1 + is_under_way):
                raise TooManyError(
                    tr(
                        "one address may store {number} MB a day: try again tomorrow",
                        number=f"{self._megabytes:g}",
                    )
                )
            spent[0] += size

    def _count(self, _cursor: Any, _statement: str, _parameters: Any, context: Any) -> None:
        """The names of a row's columns stand in for what its indexes take."""
        if context is not None and context.isinsert:
            rows = context.compiled_parameters
            self.spend(len(ascii(rows)), is_under_way="game_id" in rows[0])

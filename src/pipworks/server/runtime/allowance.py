"""How much one client may make this process store in a day. Safe to use from any thread.

Every row that is inserted for a request is counted, so a new table needs no limit of its own.
A statement with the option `is_owed` completes what has been allowed, and is never refused.
"""

import threading
from collections.abc import Sequence
from typing import Any

from cachetools import TTLCache
from sqlalchemy import Engine, event

from pipworks.core.language import tr
from pipworks.server.errors import TooManyError
from pipworks.server.storage.clients import client
from pipworks.server.storage.direct import ON_INSERT, Parameters

_DAY, _MOST_CLIENTS = 24 * 3600, 100_000


class Allowance:
    """Past it nothing new is begun. Games under way go on, until it has been spent twice over."""

    def __init__(self, megabytes: float) -> None:
        self._megabytes, self._lock = megabytes, threading.Lock()
        # A total is changed in place, so that its day runs from the client's first row.
        self._spent: TTLCache[str, list[int]] = TTLCache(_MOST_CLIENTS, _DAY)

    def count_rows_in(self, engine: Engine) -> None:
        for name in ("do_execute", "do_executemany"):
            event.listen(engine, name, self._see)
        engine.update_execution_options(**{ON_INSERT: self._count})

    def is_spent(self, who: str) -> bool:
        with self._lock:
            return self._spent.get(who, [0])[0] >= self._megabytes * 1e6

    def spend(self, size: int, *, is_under_way: bool = False, is_owed: bool = False) -> None:
        """In bytes. What the server does of its own accord is free."""
        if not (who := client.get()):
            return
        with self._lock:
            spent = self._spent.setdefault(who, [0])
            if spent[0] >= self._megabytes * 1e6 * (1 + is_under_way) and not is_owed:
                raise TooManyError(
                    tr(
                        "one address may store {number} MB a day: try again tomorrow",
                        number=f"{self._megabytes:g}",
                    )
                )
            spent[0] += size

    def _see(self, _cursor: Any, _statement: str, _parameters: Any, context: Any) -> None:
        if context is not None and context.isinsert:
            self._count(context.compiled_parameters, "is_owed" in context.execution_options)

    def _count(self, rows: Sequence[Parameters], is_owed: bool = False) -> None:
        """The names of a row's columns stand in for what its indexes take."""
        self.spend(len(ascii(rows)), is_under_way="game_id" in rows[0], is_owed=is_owed)

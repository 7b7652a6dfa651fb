"""PostgreSQL, whatever its own defaults, and through a pooler too. It needs its extra."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import Engine, create_engine, event

from pipworks.server.errors import StorageError

_STALL_SECONDS = 4
_SHARED_PROBE_SECONDS = 0.1

# Statements, since a pooler refuses settings as start-up parameters. A process that freezes in a
# transaction must not keep its game locked, and no commit may be acknowledged before it is stored.
_SETTINGS = """
    SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""
_LOCK_TIMEOUT = f"SET lock_timeout = '{_STALL_SECONDS - 1}s'"  # So that a lock is not a stall.


class _Connection(psycopg.Connection[Any]):
    """A server that has stalled still acknowledges packets, so only its client can give up."""

    owner: "Postgres | None" = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if timeout is not None or not self.owner:
            return super().wait(gen, interval, timeout)
        try:
            answer = super().wait(gen, interval, _STALL_SECONDS)
        except psycopg.errors._WaitTimeout:
            self.owner.answering.clear()
            self.close()
            raise psycopg.OperationalError(f"no answer in {_STALL_SECONDS} seconds") from None
        self.owner.answering.set()
        return answer


class Postgres:
    def __init__(self, parameters: Mapping[str, Any], **settings: Any) -> None:
        usual: dict[str, Any] = {"connect_timeout": _STALL_SECONDS, "tcp_user_timeout": 10_000}
        if "," in str(parameters.get("host")):  # Of several hosts, a standby is no use.
            usual["target_session_attrs"] = "read-write"
        self.answering, self._probing = threading.Event(), threading.Lock()
        self.answering.set()
        self._has_timeouts = False
        self.engine: Engine = create_engine(
            "postgresql+psycopg://",
            connect_args={**usual, **parameters, "client_encoding": "utf8"},
            isolation_level="READ COMMITTED",  # A row that was locked is read as it then stands.
            pool_size=10,
            pool_timeout=_STALL_SECONDS,
            pool_pre_ping=True,
            **settings,
        )
        event.listen(self.engine, "do_connect", self._connect)

    def enable_timeouts(self) -> None:
        """From now on a slow answer is an outage. A migration or a backup may take its time."""
        self._has_timeouts = True
        self.engine.dispose()

    @contextmanager
    def unless_stalled(self) -> Iterator[None]:
        """After a time-out one caller tries again, and the rest are refused without queueing."""
        if self.answering.is_set():
            yield
        elif self._probing.acquire(blocking=False):
            try:
                yield
            finally:
                self._probing.release()
        elif self.answering.wait(_SHARED_PROBE_SECONDS):
            yield
        else:
            raise StorageError("the database is not answering")

    def _connect(self, dialect: Any, _: Any, arguments: Any, parameters: Any) -> _Connection:
        try:
            connection = _Connection.connect(*arguments, **parameters)
        except psycopg.errors.ConnectionTimeout:
            self.answering.clear()
            raise
        encoding = connection.info.parameter_status("server_encoding")
        dialect.is_narrow = encoding not in ("UTF8", "SQL_ASCII")  # For `schema._AnyText`.
        connection.owner = self if self._has_timeouts else None
        connection.execute(_SETTINGS + _LOCK_TIMEOUT * self._has_timeouts)
        connection.commit()
        return connection

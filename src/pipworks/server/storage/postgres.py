"""PostgreSQL, whatever its own defaults, and through a pooler too. It needs its extra."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

import psycopg
from sqlalchemy import Engine, create_engine, event

from pipworks.core.language import tr
from pipworks.server.errors import StorageError

_STALL_SECONDS = 4
_SHARED_PROBE_SECONDS = 0.1
_COMMANDS_LOCK_SECONDS = 10
_NO_CONNECTION = (
    f"no answer in {_STALL_SECONDS} seconds on a new connection: if a pooler is in front of it, "
    "raise its pool's size, or give the servers fewer --connections"
)

# Statements, since a pooler refuses settings as start-up parameters. A process that freezes in a
# transaction must not keep its game locked, and no commit may be acknowledged before it is stored.
_SETTINGS = """
    SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET lock_timeout = '{lock_seconds}s'
"""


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
    def __init__(self, parameters: Mapping[str, Any], connections: int, **settings: Any) -> None:
        """Of its connections one only listens, and one is kept for moves."""
        usual: dict[str, Any] = {"connect_timeout": _STALL_SECONDS, "tcp_user_timeout": 10_000}
        if "," in str(parameters.get("host")):  # Of several hosts, a standby is no use.
            usual["target_session_attrs"] = "read-write"
        self.answering, self._probing = threading.Event(), threading.Lock()
        self.answering.set()
        self._has_timeouts, self._connections = False, connections
        self._unreserved, self._thread = threading.Semaphore(connections - 2), threading.local()
        self.engine: Engine = create_engine(
            "postgresql+psycopg://",
            connect_args={**usual, **parameters, "client_encoding": "utf8"},
            isolation_level="READ COMMITTED",  # A row that was locked is read as it then stands.
            pool_size=connections,
            max_overflow=0,
            pool_timeout=_STALL_SECONDS,
            pool_pre_ping=True,
            **settings,
        )
        event.listen(self.engine, "do_connect", self._connect)

    def begin_serving(self) -> None:
        """From now on a slow answer is an outage. A migration or a backup may take its time.

        Every connection is opened now, so that a full pooler fails the start and not a request.
        """
        self._has_timeouts = True
        self.engine.dispose()
        with ExitStack() as opened:
            for _ in range(self._connections):
                opened.enter_context(self.engine.connect())

    def put_thread_first(self) -> None:
        self._thread.is_first = True

    @contextmanager
    def admitted(self) -> Iterator[None]:
        with self._unless_stalled(), ExitStack() as held:
            if not hasattr(self._thread, "is_first"):
                if not self._unreserved.acquire(timeout=_STALL_SECONDS):
                    raise StorageError(tr("every connection to the database is busy"))
                held.callback(self._unreserved.release)
            yield

    @contextmanager
    def _unless_stalled(self) -> Iterator[None]:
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
            raise StorageError(tr("the database is not answering"))

    def _connect(self, dialect: Any, _: Any, arguments: Any, parameters: Any) -> _Connection:
        try:
            connection = _Connection.connect(*arguments, **parameters)
        except psycopg.errors.ConnectionTimeout:
            self.answering.clear()
            raise
        encoding = connection.info.parameter_status("server_encoding")
        dialect.is_narrow = encoding not in ("UTF8", "SQL_ASCII")  # For `schema._AnyText`.
        # For a server, a lock must time out before it looks like a stall.
        lock_seconds = _STALL_SECONDS - 1 if self._has_timeouts else _COMMANDS_LOCK_SECONDS
        connection.owner = self  # A full pooler lets anyone in, and holds their first statement.
        try:
            connection.execute(_SETTINGS.format(lock_seconds=lock_seconds))
        except psycopg.OperationalError:
            if self.answering.is_set():
                raise
            raise psycopg.OperationalError(_NO_CONNECTION) from None
        connection.commit()
        connection.owner = self if self._has_timeouts else None
        return connection

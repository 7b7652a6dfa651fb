"""Running the statements of a move, and those that a move may wait for, on SQLite's own driver.

SQLAlchemy still writes them and converts their values, but its way of running one takes several
times as long as SQLite does. On PostgreSQL they run as usual, as it must see a connection fail.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import Connection, Dialect, Executable, Row
from sqlalchemy.exc import DBAPIError

ON_INSERT = "on_insert"
"""The engine's option for a function that is shown these rows, of which no event tells."""
Parameters = Mapping[str, Any]


def read(db: Connection, query: Executable, parameters: Parameters) -> Sequence[Row[Any]]:
    """The query must be one that is built once. Its rows are only named tuples."""
    if db.dialect.name != "sqlite":
        return db.execute(query, parameters).all()
    compiled = _compiled(db.dialect, query, *parameters)
    return [compiled.row(each) for each in run(db, compiled.text, compiled.values(parameters))]


def write(db: Connection, statement: Executable, rows: Sequence[Parameters]) -> None:
    """Once for each row. The statement must be one that is built once."""
    if db.dialect.name != "sqlite":
        db.execute(statement, rows)
        return
    if statement.is_insert and (on_insert := db.engine.get_execution_options().get(ON_INSERT)):
        on_insert(rows)
    compiled = _compiled(db.dialect, statement, *rows[0])
    for row in rows:
        run(db, compiled.text, compiled.values(row))


def run(db: Connection, text: str, values: Sequence[object] = ()) -> list[Any]:
    """For SQLite alone. It fails as SQLAlchemy would."""
    driver = cast(sqlite3.Connection, db.connection.dbapi_connection)
    try:
        return driver.execute(text, values).fetchall()
    except sqlite3.Error as error:
        raise DBAPIError(text, None, error) from error


class _Compiled:
    def __init__(self, dialect: Dialect, statement: Any, *names: str) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        binds = [compiled.binds[name] for name in compiled.positiontup]
        columns = statement.exported_columns
        self.text: str = compiled.string
        self._names: list[str] = compiled.positiontup
        self._constants = {n: b.value for b, n in compiled.bind_names.items() if not b.required}
        self._writers = [each.type.dialect_impl(dialect).bind_processor(dialect) for each in binds]
        self._readers = [
            each.type.dialect_impl(dialect).result_processor(dialect, None) for each in columns
        ]
        self._row: Any = namedtuple("_row", columns.keys(), rename=True)  # type: ignore[misc]

    def values(self, parameters: Parameters) -> list[Any]:
        given = {**self._constants, **parameters}
        return _converted(self._writers, [given[name] for name in self._names])

    def row(self, values: Sequence[Any]) -> Row[Any]:
        return cast("Row[Any]", self._row._make(_converted(self._readers, values)))


_compiled = lru_cache(maxsize=64)(_Compiled)


def _converted(ways: Sequence[Callable[[Any], Any] | None], values: Sequence[Any]) -> list[Any]:
    return [way(value) if way else value for way, value in zip(ways, values, strict=True)]

"""A database's address, in every form that `--db` takes."""

import re
from pathlib import Path
from typing import Any

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from pipworks.core.errors import ParseError
from pipworks.core.extras import require_extra
from pipworks.core.files import as_path
from pipworks.core.folders import data_folder

_ADVICE = "write sqlite:///FILE, postgresql://USER@HOST/NAME or 'host=HOST dbname=NAME'"
_KEYWORDS = re.compile(
    r"\s*(?:(?:host|hostaddr|port|dbname|user|password|service)\s*=|\w+\s*=.*\s\w+\s*=)"
)
_POSTGRES_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
_FOR_LIBPQ = re.compile(r"(?:[^@]*@)?+[^/?]*[,%]")  # Several hosts, or a socket's folder as one.


def place_of(address: str | Path | None) -> Path | dict[str, Any]:
    """`address` is as `--db` takes it, a file, or None for the user's own games."""
    given = data_folder() / "games.db" if address is None else address
    return given if isinstance(given, Path) else parse_address(given)


def parse_address(address: str) -> Path | dict[str, Any]:
    """An SQLite file, or libpq's parameters. No error repeats the address, for its password."""
    if _KEYWORDS.match(address):
        return _by_libpq(address)
    scheme = _POSTGRES_SCHEME.match(address)
    if scheme and _FOR_LIBPQ.match(address, scheme.end()):
        return _by_libpq(f"postgresql://{address[scheme.end() :]}")
    try:
        url = make_url(address) if ":/" in address[2:] else URL.create("sqlite", database=address)
        if scheme:
            require_extra("postgres", "psycopg")
            url = url.set(drivername="postgresql+psycopg")
            return dict(url.get_dialect()().create_connect_args(url)[1])
    except (ArgumentError, ValueError):
        raise ParseError(f"the database's URL is malformed: {_ADVICE}") from None
    if url.get_backend_name() != "sqlite":
        raise ParseError(f"Pipworks cannot store games in {url.get_backend_name()}: {_ADVICE}")
    if url.host or not url.database or url.database == ":memory:":
        raise ParseError(f"the database must be a file, so that no game is lost: {_ADVICE}")
    return as_path(url.database).absolute()


def _by_libpq(address: str) -> dict[str, Any]:
    require_extra("postgres", "psycopg")
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        return dict(conninfo_to_dict(address))
    except ProgrammingError:
        raise ParseError(f"PostgreSQL does not understand that address: {_ADVICE}") from None


def name_of(address: Path | dict[str, Any]) -> str:
    if isinstance(address, Path):
        return str(address)
    user, host, port, name = (address.get(key, "") for key in ("user", "host", "port", "dbname"))
    ports = f":{port}" if str(port).strip(",") else ""
    return f"postgresql://{user and f'{user}@'}{host}{ports}/{name}"

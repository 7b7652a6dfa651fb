"""Keeping the damage to one stored game from touching any other."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from pipworks.core.serialization import to_ascii_json
from pipworks.server.errors import DamagedGameError

_log = logging.getLogger("pipworks")
_log.addHandler(logging.NullHandler())  # A command tells of damage itself. A server adds a handler.


@dataclass(frozen=True)
class _NotJson:
    """It fails where it is used, and not the statement that read it. A backup keeps it as it is."""

    text: str


def read_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _NotJson(text if isinstance(text, str) else text.decode(errors="replace"))


def write_json(value: Any) -> str:
    return value.text if isinstance(value, _NotJson) else to_ascii_json(value)


def json_object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return value


@contextmanager
def reading_part(game_id: str, part: str) -> Iterator[None]:
    """For making sense of what has been read, which may fail in any way."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        cause = str(error)
        if isinstance(error, ValidationError):
            cause = "{loc[0]}: {msg}".format(**error.errors()[0])
        damage = DamagedGameError(game_id, f"{part} cannot be read ({cause[:200]})")
        _log_once(str(damage))
        raise damage from None


@lru_cache(maxsize=4096)
def _log_once(damage: str) -> None:
    _log.error("Passing over a game, as %s. `pipworks games delete` removes it.", damage)

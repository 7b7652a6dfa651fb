"""Dataclasses as JSON."""

import json
from typing import Any


def _fields(value: Any) -> Any:
    return value.as_json() if hasattr(value, "as_json") else vars(value)


to_json = json.JSONEncoder(default=_fields, separators=(",", ":"), ensure_ascii=False).encode
"""A dataclass is written as its fields, or as its method `as_json` gives them."""
to_ascii_json = json.JSONEncoder(default=_fields).encode
"""The same, spelled as sockets and databases have it."""

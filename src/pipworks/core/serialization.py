"""Dataclasses as JSON."""

import json
from typing import Any


def fields_of(value: Any) -> Any:
    return value.as_json() if hasattr(value, "as_json") else vars(value)


to_json = json.JSONEncoder(default=fields_of, separators=(",", ":"), ensure_ascii=False).encode
"""A dataclass is written as its fields, or as its method `as_json` gives them."""
to_ascii_json = json.JSONEncoder(default=fields_of).encode
"""The same, spelled as sockets and databases have it."""

"""Finding the function for an address, from patterns written as the server's are."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from inspect import Parameter, signature
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

from pipworks.app.errors import MissingError
from pipworks.core import limits
from pipworks.core.errors import LimitError

T = TypeVar("T")
_NO_SUCH_PAGE = "there is no such page"


@cache
def parameters_of(function: Callable[..., Any]) -> Mapping[str, Parameter]:
    return signature(function).parameters


@cache
def _pattern(route: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(route)))


def find(routes: Mapping[str, Callable[..., T]], address: str) -> partial[T] | None:
    """With the arguments that the path and the query give. Any that it lacks are ignored."""
    path, _, query = address.partition("?")
    for route, function in routes.items():
        if found := _pattern(route).fullmatch(path):
            given = dict(parse_qsl(query)) | {k: unquote(v) for k, v in found.groupdict().items()}
            known = parameters_of(function)
            taken = {name: _read(known[name], given[name]) for name in given if name in known}
            return partial(function, **taken)
    return None


def require(routes: Mapping[str, Callable[..., T]], address: str) -> partial[T]:
    if found := find(routes, address):
        return found
    raise MissingError(_NO_SUCH_PAGE)


def _read(parameter: Parameter, text: str) -> object:
    if len(text) > limits.NOTATION_LENGTH:
        raise LimitError(f"{parameter.name} has at most {limits.NOTATION_LENGTH:,} characters")
    if parameter.annotation is int:
        if not re.fullmatch("[0-9]{1,9}", text):
            raise MissingError(_NO_SUCH_PAGE)
        return int(text)
    return text == "true" if parameter.annotation is bool else text

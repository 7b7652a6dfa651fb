"""Reading JSON as a function's typed arguments, in the same way on a server and in a browser."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from inspect import Parameter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.text import printable, quoted

Reader = Callable[[Any, str], Any]
"""It is given a value, and the name of its place in the request."""
_MOST_ITEMS = 16
_KINDS: dict[type, str] = {
    str: "must be text",
    int: "must be a whole number",
    float: "must be a number",
    bool: "must be true or false",
    list: "must be a list",
    dict: "must be an object",
}
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Bounds:
    """On a value, in `Annotated` or a dataclass field's metadata."""

    gt: float | None = None
    ge: float | None = None
    le: float | None = None
    max_length: int | None = None
    pattern: str | None = None

    def fault(self, value: Any) -> str | None:
        if self.gt is not None and value <= self.gt:
            return f"must be more than {self.gt:,.10g}"
        if self.ge is not None and value < self.ge:
            return f"must be at least {self.ge:,.10g}"
        if self.le is not None and value > self.le:
            return f"must be at most {self.le:,.10g}"
        if not isinstance(value, str):
            return None
        if self.max_length is not None and len(value) > self.max_length:
            return f"has at most {self.max_length:,} characters"
        if _SURROGATE.search(value) or (self.pattern and not re.fullmatch(self.pattern, value)):
            return "does not have the right form"
        return None

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        """For the server's description of its API."""
        keywords = ("exclusiveMinimum", "minimum", "maximum", "maxLength", "pattern")
        given = zip(keywords, vars(self).values(), strict=True)
        return handler(schema) | {name: value for name, value in given if value is not None}


LARGEST_NUMBER = 2**30
Count = Annotated[int, Bounds(ge=0, le=LARGEST_NUMBER)]
Notation = Annotated[str, Bounds(max_length=limits.NOTATION_LENGTH)]
MANY = "many"
"""In `Annotated`, it lets a list be as long as a request can hold. Others have at most 16 items."""


def read_arguments(parameters: Sequence[Parameter], given: object) -> dict[str, Any]:
    """Each is measured before any item of it is looked at. Names that are not known are ignored."""
    if not isinstance(given, dict):
        raise ParseError("the body must be a JSON object, sent with Content-Type: application/json")
    found = {}
    for parameter in parameters:
        name, kind = parameter.name, parameter.annotation
        if name in given:
            is_long = isinstance(given[name], list | dict) and len(given[name]) > _MOST_ITEMS
            if is_long and MANY not in get_args(kind):
                raise LimitError(f"{quoted(name)} may hold at most {_MOST_ITEMS} items")
            found[name] = _reader(kind)(given[name], name)
        elif parameter.default is parameter.empty:
            raise _refusal(name, "is missing")
    return found


def _refusal(place: str, fault: str) -> ParseError:
    return ParseError(f"{printable(place[:60])} {fault}")


def _plain(kind: type, value: Any, place: str) -> Any:
    if kind is float and type(value) is int:
        value = float(value) if value.bit_length() < 1000 else math.inf
    if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
        raise _refusal(place, _KINDS[kind])
    return value


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(_reader(parts[0]), [each for each in parts if isinstance(each, Bounds)])
    if origin in (Union, UnionType):
        return _any_of([_reader(each) for each in parts if each is not NoneType], NoneType in parts)
    if origin is Literal:
        return _one_of(parts)
    if origin in (list, Sequence):
        item = _reader(parts[0])
        return lambda value, at: [
            item(each, f"{at}.{n}") for n, each in enumerate(_plain(list, value, at))
        ]
    if origin in (dict, Mapping):
        key, item = map(_reader, parts)
        return lambda value, at: {
            key(name, at): item(each, f"{at}.{name}")
            for name, each in _plain(dict, value, at).items()
        }
    if is_dataclass(kind):
        return _dataclass(kind)
    return lambda value, at: value if kind is Any else _plain(kind, value, at)


def _bounded(read: Reader, bounds: Sequence[Bounds]) -> Reader:
    def bounded(given: Any, place: str) -> Any:
        value = read(given, place)
        for each in bounds if value is not None else ():
            if fault := each.fault(value):
                raise _refusal(place, fault)
        return value

    return bounded


def _any_of(readers: Sequence[Reader], may_be_none: bool) -> Reader:
    def any_of(value: Any, place: str) -> Any:
        if value is None and may_be_none:
            return None
        try:
            return readers[0](value, place)
        except ParseError:
            if len(readers) == 1:
                raise
        return _any_of(readers[1:], False)(value, place)

    return any_of


def _one_of(values: Sequence[object]) -> Reader:
    def one_of(value: Any, place: str) -> Any:
        if value not in values:
            raise _refusal(place, "is not valid")
        return value

    return one_of


def _dataclass(kind: Any) -> Reader:
    hints = get_type_hints(kind, include_extras=True)
    readers = {
        each.name: _bounded(
            _reader(hints[each.name]), [Bounds(**each.metadata)] if each.metadata else []
        )
        for each in fields(kind)
    }
    needed = [each.name for each in fields(kind) if each.default is each.default_factory is MISSING]

    def build(value: Any, place: str) -> Any:
        for name in _plain(dict, value, place).keys() - readers.keys():
            raise _refusal(f"{place}.{name}", "is not known here")
        for name in (name for name in needed if name not in value):
            raise _refusal(f"{place}.{name}", "is missing")
        read = {name: readers[name](each, f"{place}.{name}") for name, each in value.items()}
        try:
            return kind(**read)
        except ParseError as error:
            raise ParseError(f"{place}: {error}") from None

    return build

"""Declaring what a page can ask for. An operation is one typed function, called by its name.

Its parameters before the slash are supplied by the back end, by their names: the `store`, the
sender's `tokens`, their player's `key`, and the `file` that they sent. The others are read
from the request's JSON. What it returns is written as JSON.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from inspect import Parameter, signature
from types import ModuleType
from typing import Any, Generic, TypeVar

from pipworks.app.arguments import read_arguments
from pipworks.app.errors import NotFoundError, NoTokenError
from pipworks.core import limits
from pipworks.core.errors import LimitError
from pipworks.core.language import tr
from pipworks.core.serialization import to_json
from pipworks.locale import language_named

F = TypeVar("F", bound=Callable[..., object])
T = TypeVar("T")


class Queue(Enum):
    """Where an operation waits, the most urgent first."""

    MOVES = auto()
    """It changes one table by its referee alone, so a server may commit it with others."""
    STORE = auto()
    """It reads or changes what is stored, at a cost that no request can raise."""
    PAGES = auto()
    """A page needs it at once, and its cost depends on the request."""
    HINTS = auto()
    """It takes up to a second or so, and a person is waiting."""
    BACKGROUND = auto()
    LONG = auto()
    """In the background too, where it takes many seconds."""


@dataclass(frozen=True)
class Search(Generic[T]):
    """What an operation returns if it has read the store, and now has work for a worker."""

    game: str | None
    """Whose engine that needs."""
    job: Callable[[], Any]
    """It may be pickled, and run in another process."""
    then: Callable[[Any], T]


@dataclass(frozen=True)
class Operation:
    name: str
    function: Callable[..., Any]
    queue: Queue
    needs_engine: bool = False
    """That of its argument `game`, or of the `Search` that it returns."""
    is_cached: bool = False
    """Whether many ask the same of it, and a server should keep its answers."""

    @cached_property
    def supplied(self) -> list[str]:
        parameters = signature(self.function).parameters.values()
        return [each.name for each in parameters if each.kind is each.POSITIONAL_ONLY]

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(signature(self.function).parameters.values())[len(self.supplied) :]

    def read(self, given: object) -> dict[str, Any]:
        return read_arguments(self.parameters, given)

    def read_address(self, query: Mapping[str, str], **path: str) -> dict[str, Any]:
        """From a query and the parts of a path, which are all text."""
        given: dict[str, object] = {}
        for each in self.parameters:
            if (text := path.get(each.name, query.get(each.name))) is not None:
                given[each.name] = value = _from_address(each, text)
                if each.name in path and not isinstance(value, each.annotation):
                    raise NotFoundError(tr("there is no such page"))
        return self.read(given)

    def bound(self, supplies: Mapping[str, Any], arguments: Mapping[str, Any]) -> partial[Any]:
        if "tokens" in self.supplied and not supplies["tokens"]:
            raise NoTokenError("send the seat's token in the header 'Authorization: Bearer TOKEN'")
        return partial(self.function, *(supplies[name] for name in self.supplied), **arguments)


def operation(name: str, queue: Queue, **flags: bool) -> Callable[[F], F]:
    def declare(function: F) -> F:
        vars(function)["operation"] = Operation(name, function, queue, **flags)
        return function

    return declare


def operations_in(*modules: ModuleType) -> dict[str, Operation]:
    values = (value for module in modules for value in vars(module).values())
    found = (getattr(value, "operation", None) for value in values)
    return {each.name: each for each in found if isinstance(each, Operation)}


def _from_address(parameter: Parameter, text: str) -> object:
    if len(text) > limits.NOTATION_LENGTH:
        raise LimitError(f"{parameter.name} has at most {limits.NOTATION_LENGTH:,} characters")
    if parameter.annotation is int and re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    return text == "true" if parameter.annotation is bool else text


def finished(call: Callable[[], object], finish: Callable[[Any], T]) -> T:
    """For a worker process, since a result costs more to hand over as objects than as text."""
    return finish(call())


def as_json(language: str, result: object) -> bytes:
    return to_json(language_named(language).translated(result)).encode(errors="replace")

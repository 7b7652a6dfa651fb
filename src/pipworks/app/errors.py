"""How a back end tells a page that it will not do what was asked."""

from typing import Any

from pipworks.core.contracts.kit import Kit, UnsupportedError
from pipworks.core.errors import IllegalMoveError, LimitError, PipworksError
from pipworks.games import KITS
from pipworks.play.errors import ForbiddenError


class MissingError(PipworksError):
    """An address names something that there is not."""


_STATUSES: dict[type[PipworksError], tuple[int, str]] = {
    ForbiddenError: (403, "forbidden"),
    MissingError: (404, "not_found"),
    UnsupportedError: (404, "not_found"),
    IllegalMoveError: (422, "illegal_move"),
    LimitError: (422, "over_limit"),
}


def status_of(error: PipworksError) -> tuple[int, str]:
    """Its HTTP status, and a code that programs can rely on."""
    return _STATUSES.get(type(error), (422, "malformed"))


def kit_named(name: str) -> Kit[Any, Any]:
    if name not in KITS:
        raise MissingError("there is no game of that name")
    return KITS[name]

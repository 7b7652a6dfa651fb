"""How a back end says that it will not do what was asked."""

import re
from typing import Any

from pipworks.core.contracts.kit import Kit, UnsupportedError
from pipworks.core.errors import IllegalMoveError, LimitError, PipworksError
from pipworks.core.game import Game
from pipworks.core.language import Language, Text, tr
from pipworks.games import KITS, load_written
from pipworks.play.errors import ForbiddenError


class RefusalError(PipworksError):
    """With its HTTP status, and a code that programs can rely on."""

    status, code = 400, "bad_request"


class NoTokenError(RefusalError):
    status, code = 401, "no_token"


class NotFoundError(RefusalError):
    status, code = 404, "not_found"


class StaleRequestError(RefusalError):
    """A `ConflictError`, with the fields of the state that the request did not fit."""

    status, code = 409, "conflict"

    def __init__(self, reason: str, state: dict[str, Any]) -> None:
        super().__init__(reason)
        self.state = state


_STATUSES: dict[type[PipworksError], tuple[int, str]] = {
    ForbiddenError: (403, "forbidden"),
    UnsupportedError: (404, "not_found"),
    IllegalMoveError: (422, "illegal_move"),
    LimitError: (422, "over_limit"),
}


def refusal_of(error: PipworksError, *, is_for_a_page: bool) -> tuple[int, dict[str, Any]]:
    """Its HTTP status and its body. For a page, a field such as `quiet_limit` is plain words."""
    if isinstance(error, RefusalError):
        status, code = error.status, error.code
    else:
        status, code = _STATUSES.get(type(error), (422, "malformed"))
    detail, state = str(error), error.state if isinstance(error, StaleRequestError) else {}
    if is_for_a_page:
        detail = Text(_in_plain_words, detail)
    return status, {"code": code, "detail": detail, **state}


def _in_plain_words(language: Language, detail: str) -> str:
    said = language.say(detail)
    return re.sub(r"^[a-z_.]+(?=[ :])", lambda name: re.sub("[_.]", " ", name[0]), said)


def kit_named(name: str) -> Kit[Any, Any]:
    if name not in KITS:
        raise NotFoundError(tr("there is no game of that name"))
    return KITS[name]


def game_of_page(name: str, text: str | None) -> Game:
    """The one that its query gives, or else a newcomer's game of that name."""
    return load_written(text or kit_named(name).guide.first_game)

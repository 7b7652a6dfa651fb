"""What the server refuses, each with its HTTP status and a code that programs can rely on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipworks.core.errors import PipworksError

if TYPE_CHECKING:
    from pipworks.server.storage.queries import Stored


class RefusalError(PipworksError):
    status = 400
    code = "bad_request"


class NoTokenError(RefusalError):
    status, code = 401, "no_token"


class ForbiddenError(RefusalError):
    status, code = 403, "forbidden"


class NotFoundError(RefusalError):
    status, code = 404, "not_found"


class ConflictError(RefusalError):
    """The request does not fit the game as it now stands, which the answer includes."""

    status, code = 409, "conflict"

    def __init__(self, reason: str, stored: Stored) -> None:
        super().__init__(reason)
        self.stored = stored


class TooManyError(RefusalError):
    status, code = 429, "too_many"


class StorageError(RefusalError):
    status, code = 503, "storage_unavailable"

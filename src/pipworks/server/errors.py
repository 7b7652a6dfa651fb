"""What the server refuses, each with its HTTP status and a code that programs can rely on."""

from pipworks.core.errors import PipworksError
from pipworks.views.state import State


class RefusalError(PipworksError):
    status = 400
    code = "bad_request"


class NoTokenError(RefusalError):
    status, code = 401, "no_token"


class NotFoundError(RefusalError):
    status, code = 404, "not_found"


class StaleRequestError(RefusalError):
    """A `ConflictError`, with the state that the request did not fit."""

    status, code = 409, "conflict"

    def __init__(self, reason: str, state: State) -> None:
        super().__init__(reason)
        self.state = state


class TooManyError(RefusalError):
    status, code = 429, "too_many"


class StorageError(RefusalError):
    status, code = 503, "storage_unavailable"

"""What the server refuses, each with its HTTP status and a code that programs can rely on."""

from pipworks.core.errors import PipworksError
from pipworks.server.table import Table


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

    def __init__(self, reason: str, table: Table) -> None:
        super().__init__(reason)
        self.table = table


class StorageError(RefusalError):
    status, code = 503, "storage_unavailable"

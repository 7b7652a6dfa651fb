"""What the server refuses, each with its HTTP status and a code that programs can rely on."""

from pipworks.app.tables.state import State
from pipworks.core.errors import PipworksError
from pipworks.core.text import printable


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


class BusyError(RefusalError):
    status, code = 503, "busy"


class ComputerError(RefusalError):
    status, code = 503, "computer_unavailable"


class DamagedGameError(RefusalError):
    """What is stored of one game cannot be read. Other games are not affected."""

    status, code = 500, "damaged_game"

    def __init__(self, game_id: str, fault: str) -> None:
        super().__init__(f"the stored game {printable(game_id)} is damaged: {printable(fault)}")
        self.game_id = game_id

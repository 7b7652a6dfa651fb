"""What only a server refuses."""

from pipworks.app.errors import RefusalError
from pipworks.core.text import printable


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

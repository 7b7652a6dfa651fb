"""What only a server refuses."""

from pipworks.app.errors import RefusalError
from pipworks.core.language import tr
from pipworks.core.text import printable


class NoPlayerError(RefusalError):
    status, code = 401, "no_player"


class BannedError(RefusalError):
    status, code = 403, "banned"

    def __init__(self, *_: object) -> None:
        super().__init__(tr("the host has banned you from this server"))


class MutedError(RefusalError):
    status, code = 403, "muted"

    def __init__(self, *_: object) -> None:
        super().__init__(tr("the host has muted you: you cannot chat or choose names"))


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
        super().__init__(
            tr(
                "the stored game {id} is damaged: {fault}",
                id=printable(game_id),
                fault=printable(fault),
            )
        )
        self.game_id = game_id

"""What a table refuses, though the rules of its game might allow it."""

from pipworks.core.errors import PipworksError
from pipworks.core.text import printable


class ForbiddenError(PipworksError):
    """It is not for this person to do, or the table's terms rule it out."""


class ConflictError(PipworksError):
    """It does not fit the game as it now stands."""


class ForfeitError(PipworksError):
    """A user's own bot has failed, and so loses. The message says what it did, and where."""

    def __init__(self, reason: str, place: str) -> None:
        super().__init__(reason, place)
        self.reason, self.place = printable(reason), printable(place)

    def __str__(self) -> str:
        return f"{self.reason} ({self.place})" if self.place else self.reason

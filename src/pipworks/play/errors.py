"""What a table refuses, though the rules of its game might allow it."""

from pipworks.core.errors import PipworksError


class ForbiddenError(PipworksError):
    """It is not for this person to do, or the table's terms rule it out."""


class ConflictError(PipworksError):
    """It does not fit the game as it now stands."""

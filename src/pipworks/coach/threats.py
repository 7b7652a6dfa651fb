"""What the side to move must watch out for."""

from pipworks.core.game import Position
from pipworks.games import kit_of


def threats(position: Position) -> list[str]:
    return list(kit_of(position.game).require_coaching().threats(position))

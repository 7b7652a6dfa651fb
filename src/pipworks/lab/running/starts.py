"""Where a run's games begin."""

from dataclasses import dataclass

from pipworks.core.game import Game, Position

RANDOM_OPENING = 2
"""Without dice or a few random turns, the stronger levels would play one game over and over."""


@dataclass(frozen=True)
class Start:
    position: str | None = None
    opening: int | None = None
    """How many turns are played at random, if the user has said."""

    def of(self, game: Game) -> Position:
        return game.start() if self.position is None else game.parse(self.position)

    def random_turns(self, usual: int) -> int:
        """None by default from a set position, as they would throw away what it was set up for."""
        if self.opening is not None:
            return self.opening
        return usual if self.position is None else 0


USUAL = Start()

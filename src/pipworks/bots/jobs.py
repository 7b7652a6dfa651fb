"""What a worker process does for a bot. Any job takes a position first, and returns plain data."""

from pipworks.bots.bot import Bot
from pipworks.bots.levels import seconds_at_a_table
from pipworks.core.game import Position
from pipworks.games import kit_of


def prepare(position: Position) -> None:
    kit_of(position.game).require_computer().engine().prepare(position.game)


def choose(position: Position, level: str, seed: int) -> str:
    return str(Bot(level, seconds=seconds_at_a_table(level), seed=seed).choose(position))

"""What a worker process does for a bot."""

from pipworks.bots.bot import Bot
from pipworks.bots.levels import seconds_at_a_table
from pipworks.core.game import Position
from pipworks.games import KITS, load_written


class _NotCachedError(Exception):
    pass


def prepare(name: str, may_compile: bool) -> bool:
    """Get a game's engine ready, and say whether that could be done."""

    def on_compiling() -> None:
        if not may_compile:
            raise _NotCachedError

    kit = KITS[name]
    try:
        kit.require_computer().engine().prepare(load_written(kit.guide.first_game), on_compiling)
    except _NotCachedError:
        return False
    return True


def choose(position: Position, level: str, seed: int) -> str:
    return str(Bot(level, seconds=seconds_at_a_table(level), seed=seed).choose(position))

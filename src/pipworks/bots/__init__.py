"""Computer players."""

from pipworks.bots.bot import Bot
from pipworks.bots.levels import DEFAULT_LEVEL, LEVELS, level_named

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "level_named"]

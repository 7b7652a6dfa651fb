"""The computer as a player: its levels, its worker processes, and fast counting."""

from pipworks.bots.bot import Bot
from pipworks.bots.counting import RandomGames, perft, random_games
from pipworks.bots.levels import DEFAULT_LEVEL, LEVELS, level_named, seconds_at_a_table

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Bot",
    "RandomGames",
    "level_named",
    "perft",
    "random_games",
    "seconds_at_a_table",
]

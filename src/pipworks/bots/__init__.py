"""The computer as a player: its levels, its worker processes, and fast counting."""

from pipworks.bots.bot import Bot
from pipworks.bots.counting import RandomGames, perft, random_games
from pipworks.bots.levels import DEFAULT_LEVEL, LEVEL_NAMES, LEVELS, level_named, seconds_at_a_table
from pipworks.bots.ratings import level_ratings, measured_game, rating_notes

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "LEVEL_NAMES",
    "Bot",
    "RandomGames",
    "level_named",
    "level_ratings",
    "measured_game",
    "perft",
    "random_games",
    "rating_notes",
    "seconds_at_a_table",
]

"""What is built on the compiled engines: players, hints, reviews and fast counting."""

from pipworks.bots.bot import Bot, Hint, hints
from pipworks.bots.counting import RandomGames, perft, random_games
from pipworks.bots.levels import DEFAULT_LEVEL, LEVELS, level_named, seconds_at_a_table
from pipworks.bots.reviews import ReviewedTurn, review

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Bot",
    "Hint",
    "RandomGames",
    "ReviewedTurn",
    "hints",
    "level_named",
    "perft",
    "random_games",
    "review",
    "seconds_at_a_table",
]

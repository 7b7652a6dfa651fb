"""In-Hue-Ence and Movers & Builders: the rules, a computer player and game records.

The names in `__all__` are the public API, and docs/python.md lists their public members.
"""

from pipworks import envs
from pipworks.bots import LEVELS, Bot, RandomGames, level_ratings, perft, random_games
from pipworks.coach.hints import Hint, hints
from pipworks.coach.puzzles.puzzle import Puzzle
from pipworks.coach.puzzles.shipped import puzzles
from pipworks.coach.review import ReviewedTurn, review
from pipworks.core.errors import (
    FileError,
    IllegalMoveError,
    LimitError,
    ParseError,
    PipworksError,
    RecordError,
)
from pipworks.core.game import Game, Move, Position, Result
from pipworks.core.version import VERSION
from pipworks.games import PRESETS, Board, load, read_board, write_board
from pipworks.lab.api import league, match, playtest
from pipworks.records import Record, Step, parse_records, read_records, write_records

__version__ = VERSION

__all__ = [
    "LEVELS",
    "PRESETS",
    "Board",
    "Bot",
    "FileError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "LimitError",
    "Move",
    "ParseError",
    "PipworksError",
    "Position",
    "Puzzle",
    "RandomGames",
    "Record",
    "RecordError",
    "Result",
    "ReviewedTurn",
    "Step",
    "envs",
    "hints",
    "league",
    "level_ratings",
    "load",
    "match",
    "parse_records",
    "perft",
    "playtest",
    "puzzles",
    "random_games",
    "read_board",
    "read_records",
    "review",
    "write_board",
    "write_records",
]

# So that pickles and tracebacks use these names, wherever the code lies.
for _public in filter(callable, map(globals().get, __all__)):
    _public.__module__ = __name__

from pipworks.games import load
from pipworks.bots import Bot
from pipworks.core.game import Game
__version__ = "0.1.0"

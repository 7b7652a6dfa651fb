"""Saying what the wait is for while an engine compiles."""

import sys
import threading

from pipworks.core.game import Game
from pipworks.games import kit_of

_NOTICEABLE_SECONDS = 3.0


def prepare_engine(game: Game) -> None:
    notice = (
        "The computer is compiling its engine. That takes up to a minute, on the first run only."
    )
    computer = kit_of(game).require_computer()
    timer = threading.Timer(_NOTICEABLE_SECONDS, print, [notice], {"file": sys.stderr})
    timer.start()
    try:
        computer.engine().prepare(game)
    finally:
        timer.cancel()

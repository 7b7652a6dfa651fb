"""Saying what the wait is for while an engine compiles."""

import sys

from pipworks.core.game import Game
from pipworks.games import kit_of
from pipworks.terminal.wrapping import wrapped

_NOTICE = "The computer is compiling its engine. That takes up to a minute, on the first run only."


def prepare_engine(game: Game) -> None:
    engine = kit_of(game).require_computer().engine()
    engine.prepare(game, on_compiling=lambda: print(wrapped(_NOTICE), file=sys.stderr))

"""Classes under the names that released pickles know them by."""

import sys
from importlib import import_module
from types import ModuleType

_MOVED = (
    ("games.hue.game", "games.hue.rules.game", "Hue"),
    ("games.hue.moves", "games.hue.rules.moves", "Place Step Promote Blast Pass"),
    ("games.movers.game", "games.movers.rules.game", "Movers"),
    ("games.movers.moves", "games.movers.rules.moves", "MoversMove"),
    ("games.movers.board", "games.movers.rules.board", "Board BoardError"),
    ("bots.bot", "coach.hints", "Hint"),
    ("bots.reviews", "coach.review", "ReviewedTurn"),
)


def register() -> None:
    for then, now, names in _MOVED:
        old = sys.modules.setdefault(f"pipworks.{then}", ModuleType(f"pipworks.{then}"))
        for name in names.split():
            setattr(old, name, getattr(import_module(f"pipworks.{now}"), name))

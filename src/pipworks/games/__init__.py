"""The games by name. Code outside this package reaches them only through here."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pipworks.core.contracts.kit import Kit
from pipworks.core.contracts.presets import Preset
from pipworks.core.game import Game
from pipworks.core.language import tr_as
from pipworks.core.options import settle, split_form
from pipworks.core.text import compact, require_text, unknown
from pipworks.games.hue.kit import HUE
from pipworks.games.movers.kit import MOVERS
from pipworks.games.movers.rules.board import Board
from pipworks.games.movers.rules.board_file import read_board, write_board

__all__ = [
    "KITS",
    "PRESETS",
    "RETIRED_SCALES",
    "Board",
    "kit_of",
    "load",
    "load_written",
    "preset_of",
    "read_board",
    "write_board",
]

KITS: dict[str, Kit[Any, Any]] = {"hue": HUE, "movers": MOVERS}
PRESETS = {preset.name: preset.game for kit in KITS.values() for preset in kit.presets}
RETIRED_SCALES = {"hue-quick": (400, 1542), "movers-tuned": (400, 1278)}
"""The ends of each retired preset's scale. A browser works out its stored rating from them."""


def kit_of(game: Game) -> Kit[Any, Any]:
    return KITS[game.name]


def preset_of(game: Game) -> Preset | None:
    return next((each for each in kit_of(game).presets if each.game == str(game)), None)


def load(game: str, /, **options: object) -> Game:
    """A game by name, such as `load("hue", size=6)` or `load("hue(size=6)")`.

    A preset's name stands for its game and options, and those in brackets override them.
    A keyword overrides the same option in the text. A board may be given as a file's path.
    """
    return _load(require_text(game, "a game's name"), options, files=True)


@lru_cache(maxsize=64)
def load_written(game: str) -> Game:
    """The game that a record, a request or the database names. This never opens a file."""
    return _load(game, {}, files=False)


def _load(text: str, overrides: Mapping[str, object], *, files: bool) -> Game:
    name, written = split_form(text)
    preset: list[tuple[str, object]] = []
    for preset_name, its_game in PRESETS.items():
        if re.sub("[-_]", "", name) == preset_name.replace("-", ""):
            name, preset = split_form(its_game)
    for kit in KITS.values():
        if name in (kit.rules.name, compact(kit.rules.title)):
            game: Game = kit.rules(
                settle(kit.options, dict(preset), written, overrides, files=files)
            )
            return game
    raise unknown(tr_as("to play", "game"), name, [*KITS, *PRESETS])

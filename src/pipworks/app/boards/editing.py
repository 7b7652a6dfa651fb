"""One step in the board editor, and a board's file."""

from collections.abc import Mapping
from typing import Any

from pipworks.app.errors import MissingError, kit_named
from pipworks.core.game import Game
from pipworks.core.text import sentence
from pipworks.games import kit_of


def checked_draft(game: Game, draft: Mapping[str, Any] | None) -> dict[str, Any]:
    """The game with its board replaced by any draft, and all that the board editor shows of it."""
    kit = kit_of(game)
    editor = kit.require_board_editor()
    game = game if draft is None else editor.game_with(game, draft)
    warnings = list(map(sentence, kit.warnings(game)))
    return editor.draft_of(game) | {"game": str(game), "warnings": warnings}


def option_from_file(name: str, option_name: str, contents: bytes) -> str:
    """The value that a file gives to one of a game's options."""
    for option in kit_named(name).options:
        if option.name == option_name and option.from_upload:
            return option.from_upload(contents)
    raise MissingError("that option takes no file")

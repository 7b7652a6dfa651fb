"""One step in the position editor or the board editor, and a board's file."""

from collections.abc import Mapping, Sequence
from typing import Any

from pipworks.core.contracts.editing import CLEAR, SEAT
from pipworks.core.errors import ParseError
from pipworks.core.game import Game, Position
from pipworks.core.text import quoted, sentence
from pipworks.games import kit_of
from pipworks.views.refusals import MissingError, kit_named


def edited_position(position: Position, tool: str, spots: Sequence[str]) -> Position:
    game, kit = position.game, kit_of(position.game)
    editor = kit.require_editor()
    wanted = {each.key: each.spots for each in editor.tools}
    wanted |= dict.fromkeys([CLEAR, *(SEAT + seat for seat in game.seats)], 0)
    known = kit.display.arrangement(position, False).centres
    if wanted.get(tool) != len(spots) or not all(spot in known for spot in spots):
        raise ParseError(f"the tool {quoted(tool)} cannot be used there")
    return game.parse(editor.apply(position, tool, spots))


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

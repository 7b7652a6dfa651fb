"""One step in the position editor."""

from collections.abc import Sequence

from pipworks.core.contracts.editing import CLEAR, SEAT
from pipworks.core.errors import ParseError
from pipworks.core.game import Position
from pipworks.core.text import quoted
from pipworks.games import kit_of


def edited_position(position: Position, tool: str, spots: Sequence[str]) -> Position:
    game, kit = position.game, kit_of(position.game)
    editor = kit.require_editor()
    wanted = {each.key: each.spots for each in editor.tools}
    wanted |= dict.fromkeys([CLEAR, *(SEAT + seat for seat in game.seats)], 0)
    known = kit.display.arrangement(position, False).centres
    if wanted.get(tool) != len(spots) or not all(spot in known for spot in spots):
        raise ParseError(f"the tool {quoted(tool)} cannot be used there")
    return game.parse(editor.apply(position, tool, spots))

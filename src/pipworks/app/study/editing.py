"""One step in the position editor."""

from collections.abc import Sequence

from pipworks.app.arguments import Notation
from pipworks.app.operations import Queue, operation
from pipworks.core.contracts.editing import CLEAR, SEAT
from pipworks.core.errors import ParseError
from pipworks.core.text import quoted
from pipworks.games import kit_of, load_written


@operation("board/edit", Queue.PAGES)
def edited_position(
    game: Notation, position: Notation, tool: Notation, spots: Sequence[Notation]
) -> str:
    rules = load_written(game)
    before, kit = rules.parse(position), kit_of(rules)
    editor = kit.require_editor()
    wanted = {each.key: each.spots for each in editor.tools}
    wanted |= dict.fromkeys([CLEAR, *(SEAT + seat for seat in rules.seats)], 0)
    known = kit.display.arrangement(before, False).centres
    if wanted.get(tool) != len(spots) or not all(spot in known for spot in spots):
        raise ParseError(f"the tool {quoted(tool)} cannot be used there")
    return str(rules.parse(editor.apply(before, tool, spots)))

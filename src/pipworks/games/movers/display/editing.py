"""Setting up a position, or a board, by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from pipworks.core.contracts.editing import CLEAR, SEAT, BoardEditor, Editor, Tool
from pipworks.core.errors import ParseError
from pipworks.core.language import tr
from pipworks.games.movers.display.layout import Layout
from pipworks.games.movers.rules.board import from_table, to_table
from pipworks.games.movers.rules.board_file import BUILT_IN, board_text, built_in
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import SIDES, joined
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.position_text import write_position
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, PIECES

_SLOT_OF = {str(piece): slot for slot, piece in enumerate(PIECES)}


def _apply(position: MoversPosition, tool: str, spots: Sequence[str]) -> str:
    if tool == CLEAR:
        return str(position.game.start())
    places, seat = list(position.places), position.seat
    markers = {"bridge": position.bridges, "wall": position.walls}
    if tool.startswith(SEAT):
        seat = tool.removeprefix(SEAT)
    elif tool in markers:
        gap = {joined(*spots)}
        markers = {
            kind: gaps ^ gap if kind == tool else gaps - gap for kind, gaps in markers.items()
        }
    elif PIECES[_SLOT_OF[tool]].seat in BUILDERS and spots[0] == position.game.path_rules.barred:
        raise ParseError(tr("Builders may not enter the centre"))
    else:
        places[_SLOT_OF[tool]] = IN_NOTCH if spots[0] in position.game.board.starts else spots[0]
    return write_position(tuple(places), markers["bridge"], markers["wall"], seat, None)


EDITOR = Editor(
    tr(
        "Pick a piece, then its hexagon, or any notch to send it back. For a bridge or a wall, "
        "pick the hexagons on both sides; doing so again removes it."
    ),
    [
        *(Tool(str(p), p.name, f"piece-{p}") for p in PIECES),
        Tool("bridge", tr("Bridge"), "bridge", spots=2),
        Tool("wall", tr("Wall"), "wall", spots=2),
    ],
    _apply,
)


def _draft_of(game: Movers) -> dict[str, Any]:
    board, shape = game.board, game.terrain.shape
    layout = Layout(board.radius, flipped=False)

    def placed(place: str) -> dict[str, Any]:
        x, y = layout.centre_of(place)
        return {"key": place, "x": x / layout.width, "y": y / layout.height}

    return {
        "draft": to_table(board),
        "file": board_text(board),
        "hexagons": list(map(placed, shape.hexagons)),
        "notches": list(map(placed, shape.notches)),
        "sides": SIDES,
        "builtIn": BUILT_IN,
        "usualStarts": {b.radius: to_table(b)["starts"] for b in map(built_in, BUILT_IN)},
    }


def _game_with(game: Movers, draft: Mapping[str, Any]) -> Movers:
    return Movers({**game.options, "board": from_table(draft)})


BOARD_EDITOR = BoardEditor(_draft_of, _game_with)

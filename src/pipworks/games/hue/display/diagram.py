"""A position as the terminal shows it."""

from pipworks.core.contracts.display import Diagram, Span
from pipworks.games.hue.display.artwork import PAINTS
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import COLOURS, DARK_SEAT, LIGHT_SEAT
from pipworks.games.hue.rules.grid import FILES, Square
from pipworks.games.hue.rules.position import HuePosition

_BRACKETS = {LIGHT_SEAT: ("(", ")"), DARK_SEAT: ("[", "]"), NOBODY: (" ", " ")}
_EMPTY = {LIGHT_SEAT: "o", DARK_SEAT: "#", NOBODY: "."}
_GROUND = {
    LIGHT_SEAT: "#23201c on #e9dfc6",
    DARK_SEAT: "#fffdf7 on #4a5266",
    NOBODY: "#23201c on #a8956f",
}


def diagram(position: HuePosition) -> Diagram:
    grid = position.game.grid
    lines: Diagram = [
        [
            (f"{grid.size - row}  ", ""),
            *(span for square in rank for span in _cell(position, square)),
        ]
        for row, rank in enumerate(grid.ranks)
    ]
    lines.append([("   " + "".join(f" {file}  " for file in FILES[: grid.size]), "")])
    pool: list[Span] = [("Pool ", "")]
    for colour in COLOURS:
        pool += [(" ", ""), (colour, _style(colour)), (f":{position.in_pool(colour)}", "")]
    pool.append((f"   Quiet turns {position.quiet}/{position.game.quiet_limit}", ""))
    key = "Light controls (R1) and o, Dark controls [R1] and #"
    return [*lines, [], pool, [(key, "dim")]]


def _cell(position: HuePosition, square: Square) -> list[Span]:
    owner = position.owners[square]
    ground, (left, right) = _GROUND[owner], _BRACKETS[owner]
    if not position.cells[square]:
        return [(f" {_EMPTY[owner]}  ", ground)]
    die = position.die(square)
    return [(left, ground), (str(die), _style(die.kind)), (right, ground)]


def _style(kind: str) -> str:
    body, _, ink = PAINTS[kind]
    return f"bold {ink} on {body}"

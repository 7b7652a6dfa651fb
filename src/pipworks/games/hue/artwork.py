"""The drawing of the board, the pool and the dice."""

from pipworks.core import svg
from pipworks.core.scene import Artwork
from pipworks.core.svg import INK, PAPER, centred_rect, element, label
from pipworks.games.hue.dice import COLOURS, DARK_SEAT, DICE, DICE_OF_A_KIND, LIGHT_SEAT, Die
from pipworks.games.hue.game import Hue
from pipworks.games.hue.grid import FILES, WIDTH, Square

CELL = 100
_MARGIN = 28
_POOL_HEIGHT = 112
_DIE_SIZE = 70
_FRAME, _FRAME_TEXT = "#4a3b2e", "#efe3cd"
_SQUARE_FILLS = ("#ad9a78", "#b8a685")

PAINTS = {
    "R": ("#d5322c", "#861a16", PAPER),
    "O": ("#f68b1f", "#a1540a", INK),
    "Y": ("#f8d92f", "#9f8608", INK),
    "G": ("#22833f", "#124d23", PAPER),
    "B": ("#58b2f4", "#206aa3", INK),
    "I": ("#3a3fb5", "#1d2070", PAPER),
    "V": ("#a93fc4", "#662178", PAPER),
    LIGHT_SEAT: (PAPER, "#8a7f6b", INK),
    DARK_SEAT: ("#2b2a2e", "#050506", PAPER),
}
"""Each kind's body, edge and pips."""


def centre_of(game: Hue, square: Square) -> tuple[float, float]:
    rank, file = divmod(square, WIDTH)
    return _MARGIN + CELL * (file + 0.5), _MARGIN + CELL * (game.grid.size - rank - 0.5)


def pool_slot(game: Hue, colour: str) -> tuple[float, float, float]:
    """The centre and the width of a colour's place in the tray below the board."""
    side = CELL * game.grid.size
    width = side / len(COLOURS)
    x = _MARGIN + width * (COLOURS.index(colour) + 0.5)
    return x, side + 2 * _MARGIN + _POOL_HEIGHT / 2 - 8, width


def artwork(game: Hue) -> Artwork:
    size = game.grid.size
    width = CELL * size + 2 * _MARGIN
    height = width + _POOL_HEIGHT
    parts = [element("rect", width=width, height=height, rx=16, fill=_FRAME, class_="frame")]
    for square in game.grid.squares:
        x, y = centre_of(game, square)
        fill = _SQUARE_FILLS[sum(divmod(square, WIDTH)) % 2]
        parts.append(
            element("rect", x=x - CELL / 2, y=y - CELL / 2, width=CELL, height=CELL, fill=fill)
        )
    for index in range(size):
        along = _MARGIN + CELL * (index + 0.5)
        parts.append(label(FILES[index], along, width - _MARGIN / 2, 20, _FRAME_TEXT))
        parts.append(label(size - index, _MARGIN / 2, along, 20, _FRAME_TEXT))
    tray = {"x": _MARGIN, "y": width, "width": CELL * size, "height": _POOL_HEIGHT - 14}
    parts.append(element("rect", **tray, rx=10, fill="#382c22", class_="tray"))
    return Artwork(width, height, _symbols(), "".join(parts))


def _symbols() -> str:
    symbols = {f"die-{die}": _die(die) for die in DICE.values()}
    for seat, shade, opacity in ((LIGHT_SEAT, "#fff8e6", 0.72), (DARK_SEAT, "#2f3a55", 0.6)):
        symbols[f"held-{seat}"] = centred_rect(
            CELL - 3, CELL - 3, rx=4, fill=shade, fill_opacity=opacity
        )
        body, _, ink = PAINTS[seat]
        symbols[f"owner-{seat}"] = element("circle", r=12, fill=body, stroke=ink, stroke_width=3)
    symbols["pool-empty"] = centred_rect(
        _DIE_SIZE,
        _DIE_SIZE,
        rx=14,
        fill="none",
        stroke="#8d7b66",
        stroke_width=3,
        stroke_dasharray="8 7",
    )
    for count in range(DICE_OF_A_KIND + 1):
        symbols[f"count-{count}"] = label(f"×{count}", 0, 0, 21, _FRAME_TEXT)
    return "".join(element("g", drawn, id=name) for name, drawn in symbols.items())


def _die(die: Die) -> str:
    """The kind's letter sits where no face has a pip, so colour is never the only sign."""
    body, edge, ink = PAINTS[die.kind]
    return svg.die(die.pips, _DIE_SIZE, body, edge, ink) + label(die.kind, 0, -21, 22, ink, 800)

"""The drawing of the board, the pieces, the markers and the roll."""

import math

from pipworks.core import svg
from pipworks.core.scene import Artwork
from pipworks.core.svg import INK, PAPER, centred_rect, element, label
from pipworks.games.movers.game import Movers
from pipworks.games.movers.seats import BUILDERS, PIECES, Piece

Point = tuple[float, float]

PITCH = 120
"""From one hexagon's centre to the next."""
_ROW = PITCH * math.sqrt(3) / 2
_CORNER = 61  # From a hexagon's centre to a corner, which leaves a gap of 14.
_NUMBER_AT = 41
_NOTCH_DEPTH = 0.76  # Of the way from the two hexagons to where a third would be centred.
PIECE_RADIUS = 23
_TABLE = "#28504b"

PAINTS = {
    "DM": ("#59606b", "#22262c", PAPER),
    "LB": ("#eccb7d", "#94701f", INK),
    "LM": ("#f4fbff", "#5d8298", INK),
    "DB": ("#5d3a20", "#26150a", PAPER),
}
"""Each seat's body, edge and number."""


def size_of(game: Movers) -> tuple[int, int]:
    rings = game.board.radius
    return PITCH * (2 * rings + 1) + 56, round(2 * _ROW * rings) + 236


def _point(game: Movers, east: float, south: float) -> Point:
    width, height = size_of(game)
    return width / 2 + PITCH * (east + south / 2), height / 2 + _ROW * south


def between(game: Movers, pair: str) -> Point:
    """The point halfway between the two hexagons of a gap's or a notch's name."""
    (x1, y1), (x2, y2) = (centre_of(game, hexagon) for hexagon in pair.split(":"))
    return (x1 + x2) / 2, (y1 + y2) / 2


def centre_of(game: Movers, place: str) -> Point:
    shape = game.terrain.shape
    if place in shape.hexagons:
        return _point(game, *shape.hexagons[place])
    (x, y), (far_x, far_y) = between(game, place), _point(game, *shape.notches[place])
    return x + (far_x - x) * _NOTCH_DEPTH, y + (far_y - y) * _NOTCH_DEPTH


def angle_across(game: Movers, gap: str) -> int:
    (x1, y1), (x2, y2) = (centre_of(game, hexagon) for hexagon in gap.split(":"))
    return round(math.degrees(math.atan2(y2 - y1, x2 - x1)))


def artwork(game: Movers) -> Artwork:
    width, height = size_of(game)
    parts = [element("rect", width=width, height=height, rx=16, fill=_TABLE, class_="table")]
    parts += [_hexagon(game, name) for name in game.terrain.shape.hexagons]
    for piece, notch in zip(PIECES, game.board.starts, strict=True):
        x, y = centre_of(game, notch)
        hollow = _outline(piece.seat, 28, fill="#3f6f68", stroke="#6f9a93", stroke_width=2)
        name = label(piece, 0, 0, 16, "#dcebe7")
        parts.append(element("g", hollow, name, transform=f"translate({x:.1f} {y:.1f})"))
    return Artwork(width, height, _symbols(), "".join(parts))


def _around(x: float, y: float, distance: float, first_degrees: int) -> list[Point]:
    angles = (math.radians(first_degrees + 60 * step) for step in range(6))
    return [(x + distance * math.cos(angle), y + distance * math.sin(angle)) for angle in angles]


def _hexagon(game: Movers, name: str) -> str:
    x, y = centre_of(game, name)
    is_centre = name == game.terrain.centre
    corners = " ".join(f"{cx:.1f},{cy:.1f}" for cx, cy in _around(x, y, _CORNER - 2, -90))
    fill = "#f3c04f" if is_centre else "#f1e7d0"
    rounded = {"stroke": fill, "stroke_width": 4, "stroke_linejoin": "round"}
    numbers = zip(game.board.sides_of(name), _around(x, y, _NUMBER_AT, -60), strict=True)
    return element(
        "g",
        element("polygon", points=corners, fill=fill, **rounded),
        *(label(number, *point, 19, "#3d3426", 700) for number, point in numbers),
        label(name, x, y + (8 if is_centre else 0), 17, "#6b5214" if is_centre else "#8a7a5c", 400),
        label("HOME", x, y - 9, 14, "#6b5214", 700) if is_centre else "",
        class_="home" if is_centre else "hexagon",
    )


def _outline(seat: str, radius: float, **attributes: object) -> str:
    """Builders are square and Movers round, so colour is never the only sign."""
    if seat in BUILDERS:
        return centred_rect(radius * 1.85, radius * 1.85, rx=radius / 4, **attributes)
    return element("circle", r=radius, **attributes)


def _piece(piece: Piece, numbered: bool = True) -> str:
    body, edge, ink = PAINTS[piece.seat]
    side = _outline(piece.seat, PIECE_RADIUS + 1, fill=edge, transform="translate(0 2.5)")
    face = _outline(piece.seat, PIECE_RADIUS, fill=body, stroke=edge, stroke_width=2.5)
    return side + face + (label(piece.number, 0, 0, 28, ink, 700) if numbered else "")


def _symbols() -> str:
    """Markers are drawn for a gap that is crossed from west to east."""
    symbols = {f"piece-{piece}": _piece(piece) for piece in PIECES}
    symbols |= {f"seat-{piece.seat}": _piece(piece, numbered=False) for piece in PIECES}
    symbols["bridge"] = (
        centred_rect(20, 36, rx=2, fill="#d99a4a")
        + element("path", d="M-3.5-18V18M3.5-18V18", stroke="#8a5a1e", stroke_width=1.5)
        + element(
            "path",
            d="M-15-18H15M-15 18H15",
            stroke="#5a3810",
            stroke_width=5,
            stroke_linecap="round",
        )
    )
    symbols["wall"] = centred_rect(
        17, 66, rx=2, fill="#c9402c", stroke="#5c160c", stroke_width=1.5
    ) + element(
        "path",
        d="M0-32V32M-8-16H0M-8 0H0M-8 16H0M0-24H8M0-8H8M0 8H8M0 24H8",
        stroke="#f6d5c4",
        stroke_width=1.3,
    )
    for pips in range(1, 7):
        symbols[f"rolled-{pips}"] = svg.die(pips, 52, PAPER, "#8a7f6b", INK)
        symbols[f"big-{pips}"] = svg.die(pips, 66, "#f3c04f", "#8f6a14", INK)
    return "".join(element("g", drawn, id=name) for name, drawn in symbols.items())

"""The drawing of the board, the pieces, the markers and the roll. It has no words."""

from pipworks.core import svg
from pipworks.core.contracts.book import CutOuts
from pipworks.core.contracts.display import Artwork
from pipworks.core.language import tr
from pipworks.core.svg import INK, PAPER, centred_rect, element, label, moved
from pipworks.games.movers.display.layout import Layout
from pipworks.games.movers.rules.board import Sides
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.seats import BUILDERS, PIECES, SEATS

_CORNER = 56  # From a hexagon's centre to a corner, before its rounding. That leaves a gap of 17.
_NUMBER_AT = 38
_PIECE_RADIUS = 23
_SPARE_MARKERS = 21
_PAWN = "M-9 11Q-9 7-5 5Q-3 2-3-2Q-6-4-6-7Q-6-13 0-13Q6-13 6-7Q6-4 3-2Q3 2 5 5Q9 7 9 11Z"
_HAMMER = "M-10-11H6L11-6V-3H2.5V12H-2.5V-3H-10Z"
_FLAG = "M-9-23H-6.5L12-16L-6.5-9V2H-9Z"
_LENS = "M4 4A9.2 9.2 0 0 0-9-9A9.2 9.2 0 0 0 4 4L12 12"
_TABLE, _TRIM, _ON_TABLE = "#1f4a45", "#b8935a", "#d5e6e1"
_TILE, _HOME = ("#f3ead4", "#b5a27c", "#7d6c4b"), ("#f6c551", "#a87c1a", "#5f470d")

PAINTS = {
    "DM": ("#59606b", "#22262c", PAPER),
    "LB": ("#eec25f", "#80590f", INK),
    "LM": ("#e4f5ff", "#3f7594", INK),
    "DB": ("#63391b", "#26150a", PAPER),
}
"""Each seat's body, edge and number."""


def artwork(game: Movers, flipped: bool) -> Artwork:
    board, layout = game.board, Layout(game.board.radius, flipped)
    width, height = layout.width, layout.height
    trim = {"fill": "none", "stroke": _TRIM, "stroke_width": 1.5, "stroke_opacity": 0.7}
    parts = [
        element("rect", width=width, height=height, rx=18, fill=_TABLE, data_ink="none"),
        element("rect", x=5, y=5, width=width - 10, height=height - 10, rx=14, **trim),
    ]
    for name in game.terrain.shape.hexagons:
        paints = _HOME if name == game.terrain.centre else _TILE
        words = label(name, 0, 0, 16, paints[2], 500)
        if paints is _HOME:
            words = element("path", d=_FLAG, fill=paints[2], data_ink="#000") + moved(0, 12, words)
        tile = _tile(board.sides_of(name), flipped, paints)
        parts.append(moved(*layout.centre_of(name), tile, words))
    for piece, notch in zip(PIECES, board.starts, strict=True):
        hollow = _outline(piece.seat, 26, fill="#183b37", stroke="#5b8a83", stroke_width=2)
        parts.append(moved(*layout.centre_of(notch), hollow, label(piece, 0, 1, 15, _ON_TABLE)))
    if board.radius > 2 and not board.hexagons:
        parts.append(_key(layout, board.sides))
    return Artwork(width, height, _symbols(), "".join(parts))


def _hexagon(fill: str, stroke: str, low_ink: str = "#fff") -> str:
    rounded = {"stroke": stroke, "stroke_width": 6, "stroke_linejoin": "round"}
    return svg.polygon(svg.around(_CORNER, -90), fill=fill, data_ink=low_ink, **rounded)


def _numbers(sides: Sides, flipped: bool, fill: str) -> str:
    places = zip(sides, svg.around(_NUMBER_AT, 120 if flipped else -60), strict=True)
    return "".join(label(n, *point, 21 if n < 10 else 17, fill, 700) for n, point in places)


def _tile(sides: Sides, flipped: bool, paints: tuple[str, str, str]) -> str:
    face, side, _ = paints
    return (
        moved(0, 4, _hexagon(side, side, "none"))
        + _hexagon(face, face)
        + _numbers(sides, flipped, INK)
    )


def _key(layout: Layout, sides: Sides) -> str:
    """One hexagon drawn large, for a screen on which those of a big board are too small to read."""
    scale, numbers = 0.88 * layout.corner_scale, _numbers(sides, layout.flipped, PAPER)
    lens = element("path", d=_LENS, fill="none", stroke=_ON_TABLE, stroke_width=2.5)
    drawn = _hexagon("#183b37", "#5b8a83") + numbers + lens
    return moved(66 * scale, layout.height - 72 * scale, drawn, scale=scale)


def _outline(seat: str, radius: float, **attributes: object) -> str:
    """Builders are shaped like a house and Movers are round, so colour is never the only sign."""
    if seat not in BUILDERS:
        return element("circle", r=radius, **attributes)
    corners = ((0, -1.14), (0.96, -0.46), (0.96, 0.9), (-0.96, 0.9), (-0.96, -0.46))
    scaled = ((x * radius, y * radius) for x, y in corners)
    return svg.polygon(scaled, stroke_linejoin="round", **attributes)


def _token(seat: str) -> str:
    body, edge, _ = PAINTS[seat]
    shadow = _outline(seat, _PIECE_RADIUS + 2, fill="#000", fill_opacity=0.25)
    side = _outline(seat, _PIECE_RADIUS, fill=edge, stroke=edge, stroke_width=2.5, data_ink="none")
    shade = "#a8a8a8" if seat.startswith("D") else "#fff"
    face = _outline(seat, _PIECE_RADIUS, fill=body, stroke=edge, stroke_width=2.5, data_ink=shade)
    bevel = _outline(seat, _PIECE_RADIUS - 3, fill="none", stroke="#fff", stroke_opacity=0.4)
    return moved(0, 5, shadow) + moved(0, 3, side) + face + bevel


def _piece(seat: str, number: int = 0) -> str:
    """Its number is in dots, since a numeral would look like one more side of its hexagon."""
    paint = {"fill": PAINTS[seat][2], "data_ink": "#000"}
    emblem = element("path", d=_HAMMER if seat in BUILDERS else _PAWN, **paint)
    dots = (
        element("circle", cx=7 * dot - 3.5 * (number - 1), cy=13, r=2.6, **paint)
        for dot in range(number)
    )
    return _token(seat) + moved(0, -4 if number else 0, emblem) + "".join(dots)


def _lettered(seat: str, text: object, size: int) -> str:
    return _token(seat) + label(text, 0, 2, size, PAINTS[seat][2], 700)


def _bridge() -> str:
    """Planks between two rails, for a gap that is crossed from west to east."""
    deck = element("path", d="M-12-17Q0-21 12-17V17Q0 21-12 17Z", fill="#e0a458")
    planks = element("path", d="M-6-18V18M0-19V19M6-18V18", stroke="#8a5a1e", stroke_width=1.6)
    rail = {"fill": "none", "stroke": "#5a3410", "stroke_width": 4.5, "stroke_linecap": "round"}
    rails = element("path", d="M-14-19Q0-25 14-19M-14 19Q0 25 14 19", **rail)
    posts = (
        element("circle", cx=x, cy=y, r=3.8, fill="#5a3410") for x in (-14, 14) for y in (-19, 19)
    )
    return "".join([deck, planks, rails, *posts])


def _wall() -> str:
    mortar = "M0-30V30M-10-15H0M-10 0H0M-10 15H0M0-22H10M0-7H10M0 8H10M0 23H10"
    return (
        moved(2, 2, centred_rect(22, 62, rx=3, fill="#000", fill_opacity=0.3))
        + centred_rect(21, 62, rx=2, fill="#c2412d")
        + element("path", d=mortar, stroke="#f6d5c4", stroke_width=1.6)
        + centred_rect(21, 62, rx=2, fill="none", stroke="#5c160c", stroke_width=2)
    )


def _symbols() -> str:
    symbols = {f"piece-{piece}": _piece(piece.seat, piece.number) for piece in PIECES}
    symbols |= {f"seat-{seat}": _piece(seat) for seat in SEATS}
    # A seat has a stack of as many pieces as its highest number.
    symbols |= {f"stack-{p}": _lettered(p.seat, f"×{p.number}", 26) for p in PIECES if p.number > 1}
    for pips in range(1, 7):
        symbols[f"rolled-{pips}"] = svg.die(pips, 52, PAPER, "#8a7f6b", INK)
        symbols[f"big-{pips}"] = svg.die(pips, 62, "#f6c551", "#8f6a14", INK)
    return svg.symbols(symbols | {"bridge": _bridge(), "wall": _wall()})


def cut_outs(game: Movers) -> list[CutOuts]:
    pieces = [_lettered(piece.seat, piece, 15) for piece in PIECES]
    each = _SPARE_MARKERS * (2 if game.path_rules.builds_anywhere else 1)
    markers = [_bridge()] * each + [_wall()] * each
    return [
        CutOuts(
            tr("The twelve pieces"),
            tr("Glue them to card or to coins, and cut them out."),
            64,
            pieces,
        ),
        CutOuts(
            tr("Bridges and walls"), tr("If these run out, anything else will do."), 68, markers, 44
        ),
    ]

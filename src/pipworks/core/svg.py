"""Small helpers for drawing.

Colours are plain attributes, so that a picture stands alone and a style sheet can override them.
In low ink a shape is a black outline, and a translucent one is left out, unless its `data-ink`
gives it a fill or says `none`.
"""

import math
from collections.abc import Iterable, Mapping
from html import escape

from pipworks.core.contracts.display import Artwork, Sprite

INK, PAPER = "#23201c", "#fffdf7"

_PIP_PLACES = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def element(name: str, *children: str, **attributes: object) -> str:
    """An element around ready-made children. `stroke_width` is written `stroke-width`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))


def label(text: object, x: float, y: float, size: float, fill: str, weight: int = 600) -> str:
    """Text centred on a point."""
    baseline = y + size * 0.35
    style = {"font_size": size, "font_weight": weight, "text_anchor": "middle", "fill": fill}
    return element("text", escape(str(text)), x=x, y=baseline, **style)


def centred_rect(width: float, height: float, **attributes: object) -> str:
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, **attributes)


def around(distance: float, first_degrees: int) -> list[tuple[float, float]]:
    """Six points evenly spaced about the origin, clockwise."""
    angles = (math.radians(first_degrees + 60 * step) for step in range(6))
    return [(distance * math.cos(angle), distance * math.sin(angle)) for angle in angles]


def polygon(corners: Iterable[tuple[float, float]], **attributes: object) -> str:
    return element("polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners), **attributes)


def die(pips: int, size: float, body: str, edge: str, ink: str, motif: str = "") -> str:
    """A die seen from above, with its near side showing, and any motif behind its pips."""
    spread, corner, inner = size * 0.26, size * 0.2, size * 0.91
    shadow = centred_rect(size + 3, size, rx=corner * 1.1, fill="#000", fill_opacity=0.22)
    side = centred_rect(size, size, rx=corner, fill=edge, data_ink="none")
    face = centred_rect(size, size, rx=corner, fill=body, stroke=edge, stroke_width=size / 40)
    bevel = {"stroke": "#fff", "stroke_opacity": 0.3, "stroke_width": size / 34, "fill": "none"}
    spots = (
        element("circle", cx=x * spread, cy=y * spread, r=size * 0.094, fill=ink, data_ink="#000")
        for x, y in _PIP_PLACES[pips]
    )
    layers = [moved(0, size / 9, shadow), moved(0, size / 16, side), face, motif]
    return "".join([*layers, centred_rect(inner, inner, rx=corner * 0.8, **bevel), *spots])


def moved(x: float, y: float, *children: str, scale: float = 1) -> str:
    scaled = f" scale({scale:g})" if scale != 1 else ""
    return element("g", *children, transform=f"translate({x:.1f} {y:.1f}){scaled}")


def symbols(drawings: Mapping[str, str]) -> str:
    return "".join(element("g", drawn, id=name) for name, drawn in drawings.items())


def used(sprite: Sprite) -> str:
    place = f"translate({sprite.x:.1f} {sprite.y:.1f})"
    transform = f"{place} rotate({sprite.angle:g}) scale({sprite.scale:g})"
    return element("use", href=f"#{sprite.symbol}", transform=transform)


def picture(artwork: Artwork, sprites: Iterable[Sprite] = ()) -> str:
    """A whole SVG image."""
    return element(
        "svg",
        element("defs", artwork.symbols),
        artwork.board,
        element("g", *map(used, sprites), class_="sprites"),
        xmlns="http://www.w3.org/2000/svg",
        width=artwork.width,
        height=artwork.height,
        viewBox=f"0 0 {artwork.width} {artwork.height}",
        font_family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    )

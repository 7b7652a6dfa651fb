"""A rulebook's figures, drawn from their positions by the game's own artwork and rules."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.contracts.display import Spot
from pipworks.core.game import Position
from pipworks.games import kit_of, load_written
from pipworks.press.drawings import flattened

_ARROW, _HARM, _SPHERE = "#0a7a45", "#d81e12", "#9a2fd6"


def drawn(figure: Figure, *, low_ink: bool = False) -> list[str]:
    """As SVG: the position with its moves marked, and then perhaps the one that follows."""
    game = load_written(figure.game)
    position = game.parse(figure.position) if figure.position else game.start()
    pictures = [_picture(position, figure)]
    if figure.plays_them:
        pictures.append(_picture(position.play(figure.moves), None))
    return [flattened(picture, low_ink=low_ink, has_tray=False) for picture in pictures]


def _picture(position: Position, figure: Figure | None) -> str:
    kit = kit_of(position.game)
    art, scene = kit.display.artwork(position.game, False), kit.display.scene(position)
    height, spots = art.height - art.tray, {spot.key: spot for spot in scene.spots}
    sprites = [sprite for sprite in scene.sprites if sprite.y < height]
    marks = "".join(_marks(position, figure, spots)) if figure else ""
    return svg.picture(replace(art, height=height), sprites).replace("</svg>", f"{marks}</svg>")


def _marks(position: Position, figure: Figure, spots: Mapping[str, Spot]) -> Iterator[str]:
    kit = kit_of(position.game)
    for key in spots[figure.sphere_of].covers if figure.sphere_of else ():
        ring = {"fill": "none", "stroke": _SPHERE, "stroke_width": 6}
        yield svg.element("circle", cx=spots[key].x, cy=spots[key].y, r=20, **ring)
    if figure.frame:
        yield _frame(*(spots[key] for key in figure.frame))
    for move in map(kit.notation.parse_move, figure.moves.split()):
        choice = kit.display.choice(position, move)
        route = [spots[key] for key in choice.path or choice.steps]
        yield from (_arrow(*leg) for leg in pairwise(route))
        yield from (
            _toll(leg, toll) for leg, toll in zip(pairwise(route), choice.tolls, strict=False)
        )
        yield from (_cross(spots[key]) for key in choice.takes)


def _frame(one: Spot, other: Spot) -> str:
    across, down = abs(one.x - other.x) + one.width, abs(one.y - other.y) + one.height
    box = svg.centred_rect(across, down, fill="none", stroke=_HARM, stroke_width=11)
    return svg.moved((one.x + other.x) / 2, (one.y + other.y) / 2, box)


def _arrow(start: Spot, end: Spot) -> str:
    length = math.dist((start.x, start.y), (end.x, end.y))
    tip, angle = length - 12, math.degrees(math.atan2(end.y - start.y, end.x - start.x))
    upper = [(24.0, -5.0), (tip - 24, -5.0), (tip - 24, -14.0)]
    corners = [*upper, (tip, 0.0), *((x, -y) for x, y in reversed(upper))]
    shape = svg.polygon(corners, fill=_ARROW, stroke="#fff", stroke_width=1.5, data_ink="#000")
    return svg.moved(start.x, start.y, svg.element("g", shape, transform=f"rotate({angle:.0f})"))


def _toll(leg: Sequence[Spot], text: str) -> str:
    start, end = leg
    pill = svg.centred_rect(max(32, 14 * len(text) + 12), 32, rx=16, fill="#0b3d28", stroke="#fff")
    place = (start.x + (end.x - start.x) * 0.45, start.y + (end.y - start.y) * 0.45)
    return svg.moved(*place, pill, svg.label(text, 0, 0, 22, "#fff", 700))


def _cross(spot: Spot) -> str:
    line = {"d": "M-14-14L14 14M14-14L-14 14", "fill": "none", "stroke_linecap": "round"}
    halo = svg.element("path", stroke="#fff", stroke_width=13, data_ink="#fff", **line)
    stroke = svg.element("path", stroke=_HARM, stroke_width=7, **line)
    return svg.moved(spot.x + spot.width * 0.26, spot.y - spot.height * 0.26, halo, stroke)

"""A rulebook's figures, drawn from their positions by the game's own artwork and rules."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.contracts.display import Spot
from pipworks.core.game import Position
from pipworks.games import kit_of, load_written
from pipworks.press.drawings import flattened

_ARROW, _HARM, _SPHERE = "#0a7a45", "#d81e12", "#9a2fd6"
_MARGIN, _ASIDE = 72, 27


class _Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def drawn(figure: Figure, *, low_ink: bool = False) -> list[str]:
    """As SVG: the position with its moves marked, and then perhaps the one that follows."""
    game = load_written(figure.game)
    position = game.parse(figure.position) if figure.position else game.start()
    window = _window(position, figure)
    pictures = [_picture(position, figure, window)]
    if figure.plays_them:
        pictures.append(_picture(position.play(figure.moves), None, window))
    return [flattened(picture, low_ink=low_ink, has_tray=False) for picture in pictures]


def _window(position: Position, figure: Figure) -> _Window:
    """The whole board or, in a book of close-ups, the places that the figure's moves touch."""
    kit = kit_of(position.game)
    art, least = kit.display.artwork(position.game, False), kit.require_book().close_up
    whole = (art.width, art.height - art.tray)
    if not (least and (figure.moves or figure.about)):
        return _Window(0, 0, *whole)
    spots = {spot.key: spot for spot in kit.display.scene(position).spots}
    moves = map(kit.notation.parse_move, figure.moves.split())
    choices = [kit.display.choice(position, move) for move in moves]
    shown = [spots[key] for each in choices for key in (*each.path, *each.steps, *each.takes)]
    shown += map(spots.__getitem__, figure.about.split())
    (left, width), (top, height) = (
        _span([spot.x for spot in shown], least[0], whole[0]),
        _span([spot.y for spot in shown], least[1], whole[1]),
    )
    return _Window(left, top, width, height)


def _span(centres: Sequence[float], least: int, whole: int) -> tuple[int, int]:
    size = min(whole, max(least, round(max(centres) - min(centres)) + 2 * _MARGIN))
    return min(whole - size, max(0, round((min(centres) + max(centres) - size) / 2))), size


def _picture(position: Position, figure: Figure | None, window: _Window) -> str:
    kit = kit_of(position.game)
    art, scene = kit.display.artwork(position.game, False), kit.display.scene(position)
    spots = {spot.key: spot for spot in scene.spots}
    sprites = [sprite for sprite in scene.sprites if sprite.y < art.height - art.tray]
    marks = "".join(_marks(position, figure, spots)) if figure else ""
    board = svg.moved(-window.left, -window.top, art.board, *map(svg.used, sprites), marks)
    return svg.picture(replace(art, width=window.width, height=window.height, board=board))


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
        legs = [_aside(*leg) if choice.tolls else leg for leg in pairwise(route)]
        yield from (_arrow(*leg) for leg in legs)
        yield from map(_toll, legs, choice.tolls)
        yield from (_cross(spots[key]) for key in choice.takes)


def _frame(one: Spot, other: Spot) -> str:
    across, down = abs(one.x - other.x) + one.width, abs(one.y - other.y) + one.height
    box = svg.centred_rect(across, down, fill="none", stroke=_HARM, stroke_width=11)
    return svg.moved((one.x + other.x) / 2, (one.y + other.y) / 2, box)


def _aside(start: Spot, end: Spot) -> tuple[Spot, Spot]:
    """Beside the line between their centres, on which the numbers that pay for a step are."""
    share = _ASIDE / math.dist((start.x, start.y), (end.x, end.y))
    east, south = (start.y - end.y) * share, (end.x - start.x) * share
    first, last = (replace(spot, x=spot.x + east, y=spot.y + south) for spot in (start, end))
    return first, last


def _arrow(start: Spot, end: Spot) -> str:
    length = math.dist((start.x, start.y), (end.x, end.y))
    tip, angle = length - 12, math.degrees(math.atan2(end.y - start.y, end.x - start.x))
    upper = [(24.0, -5.0), (tip - 24, -5.0), (tip - 24, -14.0)]
    corners = [*upper, (tip, 0.0), *((x, -y) for x, y in reversed(upper))]
    shape = svg.polygon(corners, fill=_ARROW, stroke="#fff", stroke_width=1.5, data_ink="#000")
    return svg.moved(start.x, start.y, svg.element("g", shape, transform=f"rotate({angle:.0f})"))


def _toll(leg: Sequence[Spot], text: str) -> str:
    start, end = leg
    pill = svg.centred_rect(max(26, 10 * len(text) + 10), 26, rx=13, fill="#0b3d28", stroke="#fff")
    place = ((start.x + end.x) / 2, (start.y + end.y) / 2)
    return svg.moved(*place, pill, svg.label(text, 0, 0, 17, "#fff", 700))


def _cross(spot: Spot) -> str:
    line = {"d": "M-14-14L14 14M14-14L-14 14", "fill": "none", "stroke_linecap": "round"}
    halo = svg.element("path", stroke="#fff", stroke_width=13, data_ink="#fff", **line)
    stroke = svg.element("path", stroke=_HARM, stroke_width=7, **line)
    return svg.moved(spot.x + spot.width * 0.26, spot.y - spot.height * 0.26, halo, stroke)

"""What is drawn over a figure's position: arrows, crosses and signs."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.contracts.display import Choice, Spot, Sprite
from pipworks.core.game import Position
from pipworks.core.language import Text
from pipworks.games import kit_of

_HARM, _SPHERE = "#d81e12", "#9a2fd6"
_ASIDE, _SHORT_OF_A_SPOT, _SHORT_OF_A_PIECE = 27, 12, 24
_APART = 14
_SMALL_PIECE, _CORNER, _ROOM_FOR_A_SIGN = 0.62, 0.28, 36

Point = tuple[float, float]
Leg = tuple[Spot, Spot]


class _Look(NamedTuple):
    fill: str
    edge: str
    low_ink: str
    weight: float = 1
    sign: str = ""


_PLAIN = _Look("#0a7a45", "#fff", "#000")
_GOOD = _PLAIN._replace(weight=1.3, sign="!")
_TEMPTING = _Look("#ffa41f", "#402400", "#aaa", 1.3, "?")


def marks(position: Position, figure: Figure, spots: Mapping[str, Spot]) -> Iterator[str]:
    kit = kit_of(position.game)
    for key in spots[figure.sphere_of].covers if figure.sphere_of else ():
        ring = {"fill": "none", "stroke": _SPHERE, "stroke_width": 6}
        yield svg.element("circle", cx=spots[key].x, cy=spots[key].y, r=20, **ring)
    if figure.frame:
        yield _frame(*(spots[key] for key in figure.frame))
    moves = map(kit.notation.parse_move, figure.moves.split())
    choices = [kit.display.choice(position, move) for move in moves]
    if figure.is_advice:
        yield from _advice(position, choices, spots)
    else:
        for choice in choices:
            yield from _route(choice, _legs(choice, spots), spots, _PLAIN, _SHORT_OF_A_SPOT)


def _advice(
    position: Position, choices: Sequence[Choice], spots: Mapping[str, Spot]
) -> Iterator[str]:
    """Each move, with what it adds or removes, and then its sign where there is room for that."""
    display = kit_of(position.game).display
    art, sprites = display.artwork(position.game, False), display.scene(position).sprites
    supply = {each.key: each.symbol for each in sprites if each.y >= art.height - art.tray}
    advised, taken = list(zip(choices, (_GOOD, _TEMPTING), strict=False)), list[Point]()
    routes = _side_by_side([_legs(choice, spots) for choice, _ in advised])
    for (choice, look), legs in zip(advised, routes, strict=True):
        end = spots[choice.steps[-1]]
        arrival = supply.get(choice.piece, choice.becomes) if len(choice.steps) > 1 else ""
        if arrival:
            yield svg.used(Sprite("", arrival, end.x, end.y, _SMALL_PIECE))
        elif choice.path:
            after = display.scene(position.play(choice.move)).sprites
            known = {each.key for each in sprites}
            yield from (svg.used(each) for each in after if each.key not in known)
        if choice.piece not in supply:
            yield from _route(
                choice, legs, spots, look, _SHORT_OF_A_PIECE if arrival else _SHORT_OF_A_SPOT
            )
            taken += [point for leg in legs for point in _along(*leg)]
            taken += [_corner(spots[key], 1, -1) for key in choice.takes]
        for gone in (each for each in sprites if not choice.piece and each.key in choice.removes):
            yield svg.moved(gone.x, gone.y, svg.element("g", *_CROSS, transform="scale(0.6)"))
            taken.append((gone.x, gone.y))
    for choice, look in advised:
        taken.append(_roomiest_corner(spots[choice.steps[-1]], taken))
        yield _sign(taken[-1], look)


def _side_by_side(routes: Sequence[list[Leg]]) -> list[list[Leg]]:
    """Where two routes leave a spot the same way, each gives the other room."""

    def heading(start: Spot, end: Spot) -> tuple[str, float]:
        return start.key, round(math.atan2(end.y - start.y, end.x - start.x), 2)

    headings = [{heading(*leg) for leg in legs} for legs in routes]
    shared = headings[0] & headings[1] if len(routes) > 1 else set()
    return [
        [_aside(*leg, by) if heading(*leg) in shared else leg for leg in legs]
        for legs, by in zip(routes, (-_APART, _APART), strict=False)
    ]


def _legs(choice: Choice, spots: Mapping[str, Spot]) -> list[Leg]:
    route = [spots[key] for key in choice.path or choice.steps]
    return [_aside(*leg) if choice.tolls else leg for leg in pairwise(route)]


def _route(
    choice: Choice, legs: Sequence[Leg], spots: Mapping[str, Spot], look: _Look, short: int
) -> Iterator[str]:
    yield from (_arrow(*leg, look, short) for leg in legs)
    yield from map(_toll, legs, choice.tolls)
    yield from (_cross(spots[key]) for key in choice.takes)


def _frame(one: Spot, other: Spot) -> str:
    across, down = abs(one.x - other.x) + one.width, abs(one.y - other.y) + one.height
    box = svg.centred_rect(across, down, fill="none", stroke=_HARM, stroke_width=11)
    return svg.moved((one.x + other.x) / 2, (one.y + other.y) / 2, box)


def _aside(start: Spot, end: Spot, by: int = _ASIDE) -> Leg:
    """Beside the line between their centres, on which the numbers that pay for a step are."""
    share = by / math.dist((start.x, start.y), (end.x, end.y))
    east, south = (start.y - end.y) * share, (end.x - start.x) * share
    first, last = (replace(spot, x=spot.x + east, y=spot.y + south) for spot in (start, end))
    return first, last


def _along(start: Spot, end: Spot) -> list[Point]:
    east, south = end.x - start.x, end.y - start.y
    return [(start.x + share * east, start.y + share * south) for share in (0.25, 0.5, 0.75)]


def _arrow(start: Spot, end: Spot, look: _Look, short: int) -> str:
    length = math.dist((start.x, start.y), (end.x, end.y))
    tip, angle = length - short, math.degrees(math.atan2(end.y - start.y, end.x - start.x))
    shaft, head = 5.0 * look.weight, 14.0 * look.weight
    upper = [(24.0, -shaft), (tip - 24, -shaft), (tip - 24, -head)]
    corners = [*upper, (tip, 0.0), *((x, -y) for x, y in reversed(upper))]
    paint = {"fill": look.fill, "stroke": look.edge, "stroke_width": 1.5, "data_ink": look.low_ink}
    shape = svg.polygon(corners, **paint)
    return svg.moved(start.x, start.y, svg.element("g", shape, transform=f"rotate({angle:.0f})"))


def _corner(spot: Spot, east: int, south: int) -> Point:
    return spot.x + east * _CORNER * spot.width, spot.y + south * _CORNER * spot.height


def _roomiest_corner(spot: Spot, taken: Sequence[Point]) -> Point:
    def room(corner: Point) -> float:
        return min([_ROOM_FOR_A_SIGN, *(math.dist(corner, point) for point in taken)])

    return max((_corner(spot, east, south) for south in (-1, 1) for east in (1, -1)), key=room)


def _sign(corner: Point, look: _Look) -> str:
    disc = svg.element("circle", r=18, fill=look.fill, stroke=look.edge, stroke_width=3)
    return svg.moved(*corner, disc, svg.label(look.sign, 0, 0, 28, look.edge, 700))


def _toll(leg: Leg, toll: str) -> str:
    """One figure serves every language, so the word for a free step is drawn as 0."""
    (start, end), text = leg, "0" if isinstance(toll, Text) else toll
    pill = svg.centred_rect(max(26, 10 * len(text) + 10), 26, rx=13, fill="#0b3d28", stroke="#fff")
    place = ((start.x + end.x) / 2, (start.y + end.y) / 2)
    return svg.moved(*place, pill, svg.label(text, 0, 0, 17, "#fff", 700))


_LINES = {"d": "M-14-14L14 14M14-14L-14 14", "fill": "none", "stroke_linecap": "round"}
_CROSS = (
    svg.element("path", stroke="#fff", stroke_width=13, data_ink="#fff", **_LINES),
    svg.element("path", stroke=_HARM, stroke_width=7, **_LINES),
)


def _cross(spot: Spot) -> str:
    return svg.moved(spot.x + spot.width * 0.26, spot.y - spot.height * 0.26, *_CROSS)

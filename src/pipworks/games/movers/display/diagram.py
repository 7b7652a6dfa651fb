"""A position as the terminal shows it."""

from itertools import groupby
from math import ceil, floor

from pipworks.core.contracts.display import Diagram, Span
from pipworks.games.movers.display.artwork import PAINTS
from pipworks.games.movers.rules.hex_grid import SIDES, Axial
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import IN_NOTCH, PIECES, SEAT_NAMES, SEATS, SLOTS

_COLUMNS_A_HEXAGON = {2: 12, 3: 10, 4: 8}  # Every board fits 80 columns.
_LINES_A_ROW = 3
_BRIDGE, _WALL, _OPEN = ("==", "bold #d99a4a"), ("##", "bold #e5533d"), (".", "dim")


class _Canvas:
    def __init__(self, radius: int) -> None:
        self._pitch = _COLUMNS_A_HEXAGON[radius]
        self._cells: dict[int, dict[int, Span]] = {}

    def write(self, at: tuple[float, float], spans: list[Span], below: int = 0) -> None:
        """Centre the spans on a place of the grid, or some lines below it."""
        letters = [(letter, style) for text, style in spans for letter in text]
        start = floor(self._pitch * (at[0] + at[1] / 2)) - len(letters) // 2
        line = self._cells.setdefault(ceil(at[1] * _LINES_A_ROW) + below, {})
        line.update(enumerate(letters, start))

    def lines(self) -> Diagram:
        left = min(min(line) for line in self._cells.values())
        drawn = []
        for number in range(min(self._cells), max(self._cells) + 1):
            line = self._cells.get(number, {})
            letters = [line.get(x, (" ", "")) for x in range(left, max(line, default=left) + 1)]
            runs = groupby(letters, key=lambda letter: letter[1])
            drawn.append([("".join(text for text, _ in run), style) for style, run in runs])
        return drawn


def diagram(position: MoversPosition) -> Diagram:
    game, shape = position.game, position.game.terrain.shape
    canvas = _Canvas(game.board.radius)
    for gap in shape.gaps:
        ends: list[Axial] = [shape.hexagons[name] for name in gap.split(":")]
        mark = _BRIDGE if gap in position.bridges else _WALL if gap in position.walls else _OPEN
        canvas.write(((ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2), [mark])
    for name, place in shape.hexagons.items():
        canvas.write(
            place, [(f"({name})", "bold #f3c04f") if name == shape.centre else (name, "bold")]
        )
    for name, slots in position.crowds().items():
        if name in shape.hexagons:
            canvas.write(
                shape.hexagons[name], _crowd(slots, _COLUMNS_A_HEXAGON[game.board.radius]), 1
            )
        else:
            east, south = shape.notches[name]
            canvas.write((east, south), _crowd(slots, 3), 1 if south < -game.board.radius else 0)
    key = [_BRIDGE, (" bridge   ", "dim"), _WALL, (" wall   (home)", "dim")]
    return [*canvas.lines(), [], *(_seat(position, seat) for seat in SEATS), *_sides(position), key]


def _style(seat: str) -> str:
    body, _, ink = PAINTS[seat]
    return f"bold {ink} on {body}"


def _crowd(slots: list[int], room: int) -> list[Span]:
    """`DM13 LB2`, or just how many pieces there are when that would not fit."""
    spans: list[Span] = []
    for seat, own in groupby(slots, key=lambda slot: PIECES[slot].seat):
        numbers = "".join(str(PIECES[slot].number) for slot in own)
        spans += [(" ", ""), (seat + numbers, _style(seat))]
    fits = len(spans) == 2 or sum(len(text) for text, _ in spans) <= room
    return spans[1:] if fits else [(f"{len(slots)} pcs", "reverse")]


def _seat(position: MoversPosition, seat: str) -> list[Span]:
    def whereabouts(slot: int) -> str:
        place = position.place_of(slot)
        if position.places[slot] == IN_NOTCH:
            return f"notch {place}"
        return "home" if place == position.game.terrain.centre else place

    pieces = "".join(f"{PIECES[slot].number} {whereabouts(slot):13}" for slot in SLOTS[seat])
    return [(seat, _style(seat)), (f" {SEAT_NAMES[seat]:14} {pieces}".rstrip(), "")]


def _sides(position: MoversPosition) -> Diagram:
    board = position.game.board
    numbered = [*board.hexagons, ("the rest" if board.hexagons else "every hexagon", board.sides)]
    return [
        [
            (
                f"Sides of {name}: "
                + "  ".join(f"{s} {n}" for s, n in zip(SIDES, own, strict=True)),
                "",
            )
        ]
        for name, own in numbered
    ]

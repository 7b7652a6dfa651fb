"""The board and the cut-outs, on paper."""

import math
from dataclasses import replace
from itertools import product

from pipworks.core import svg
from pipworks.core.contracts.book import CutOuts
from pipworks.core.contracts.display import Artwork
from pipworks.core.game import Game
from pipworks.core.language import joined, tr
from pipworks.games import kit_of
from pipworks.games.rule_sets import variant
from pipworks.printing.document import MARGIN, Document
from pipworks.printing.drawings import flattened, label_places

_RULER, _OVERLAP, _HEAD = 100, 10, 26


def scale_of_one_sheet(document: Document, game: Game) -> float:
    kit = kit_of(game)
    art = kit.display.artwork(game, False)
    fitting = min(document.epw / art.width, (document.eph - _HEAD) / (art.height - art.tray))
    return min(kit.require_book().playing_scale, fitting)


def board(document: Document, game: Game, scale: float) -> None:
    """On as many sheets as it takes, each overlapping the next."""
    art = kit_of(game).display.artwork(game, False)
    art = replace(art, height=art.height - art.tray)
    picture = flattened(svg.picture(art), low_ink=document.low_ink, has_tray=False)
    size, room = (art.width * scale, art.height * scale), (document.epw, document.eph - _HEAD)
    across, down = (
        max(1, math.ceil((whole - _OVERLAP) / (part - _OVERLAP) - 1e-9))
        for whole, part in zip(size, room, strict=True)
    )
    step_x, step_y = (size[0] - _OVERLAP) / across, (size[1] - _OVERLAP) / down
    labels = [(x * scale, y * scale) for x, y in label_places(picture)]
    joints = alignment_marks(labels, (step_x, step_y), (across, down))
    for row, column in product(range(down), range(across)):
        title = tr("The board")
        if joints:
            title = tr(
                "The board: row {row} of {rows}, column {column} of {columns}",
                row=row + 1,
                rows=down,
                column=column + 1,
                columns=across,
            )
        _head(document, game, title, bool(joints))
        left, top = MARGIN + (room[0] - step_x - _OVERLAP) / 2, MARGIN + _HEAD
        x, y = left - column * step_x, top - row * step_y
        with document.rect_clip(left, top, step_x + _OVERLAP, step_y + _OVERLAP):
            document.drawing(picture, x, y, size[0])
            for joint in joints:
                _alignment_mark(document, x + joint[0], y + joint[1])


def alignment_marks(
    labels: list[tuple[float, float]], step: tuple[float, float], sheets: tuple[int, int]
) -> list[tuple[float, float]]:
    """Two on each seam between two sheets, as far as can be from anything written."""

    def clearance(point: tuple[float, float]) -> float:
        return min((math.dist(point, label) for label in labels), default=0)

    marks = []
    for way in (0, 1):
        for seam, sheet in product(range(1, sheets[way]), range(sheets[1 - way])):
            at, length = seam * step[way] + _OVERLAP / 2, int(step[1 - way])
            for stretch in (range(_OVERLAP, length // 3), range(2 * length // 3, length)):
                along = (sheet * step[1 - way] + each for each in stretch)
                marks.append(max(((y, at) if way else (at, y) for y in along), key=clearance))
    return marks


def _head(document: Document, game: Game, title: str, is_tiled: bool) -> None:
    document.add_page()
    document.start_section(document.printable(title))
    document.words(title, 12, bold=True, after=0)
    about = variant(game, 120)
    joining = tr("Trim to the picture, overlap the sheets so that the round marks meet, and glue.")
    document.words(joined([is_tiled and joining, about]) or " ", 7.5, after=0)
    y = MARGIN + _HEAD - 5
    document.set_draw_color(0)
    document.set_line_width(0.25)
    document.line(MARGIN, y, MARGIN + _RULER, y)
    for tick in range(0, _RULER + 1, 10):
        document.line(MARGIN + tick, y - 1.5, MARGIN + tick, y + 1.5)
    advice = tr("Print at actual size: this line is {length} mm long.", length=_RULER)
    width = document.epw - _RULER - 3
    document.set_xy(MARGIN + _RULER + 3, y - document.height_of(advice, 8, width) / 2)
    document.words(advice, 8, width=width)


def _alignment_mark(document: Document, x: float, y: float) -> None:
    document.set_fill_color(255)
    document.set_line_width(0.2)
    document.circle(x, y, 2, "DF")
    document.line(x - 3, y, x + 3, y)
    document.line(x, y - 3, x, y + 3)


def cut_outs(document: Document, kind: CutOuts, scale: float) -> None:
    width, pitch = kind.width or kind.size, kind.size * scale
    across = int(document.epw / (width * scale))
    document.heading(kind.title, room=22 + 2 * pitch)
    document.words(kind.advice, 9)
    for start in range(0, len(kind.drawings), across):
        row = kind.drawings[start : start + across]
        parts = (svg.moved(width * (at + 0.5), kind.size / 2, each) for at, each in enumerate(row))
        strip = svg.picture(Artwork(width * len(row), kind.size, "", "".join(parts)))
        document.make_room(pitch)
        top = document.y
        picture = flattened(strip, low_ink=document.low_ink)
        document.drawing(picture, MARGIN, top, width * scale * len(row))
        document.set_y(top + pitch)

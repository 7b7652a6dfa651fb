"""The board and the cut-outs, on paper."""

import math
from dataclasses import replace
from itertools import product

from pipworks.core import svg
from pipworks.core.book import CutOuts
from pipworks.core.game import Game
from pipworks.core.scene import Artwork
from pipworks.games import kit_of
from pipworks.press.drawings import flattened
from pipworks.press.sheets import MARGIN, Sheets
from pipworks.press.texts import house_rules

_RULER, _OVERLAP, _HEAD = 100, 10, 26


def scale_of_one_sheet(sheets: Sheets, game: Game) -> float:
    kit = kit_of(game)
    art = kit.artwork(game, False)
    fitting = min(sheets.epw / art.width, (sheets.eph - _HEAD) / (art.height - art.tray))
    return min(kit.book.playing_scale, fitting)


def board(sheets: Sheets, game: Game, scale: float) -> None:
    """On as many sheets as it takes, each overlapping the next."""
    art = kit_of(game).artwork(game, False)
    art = replace(art, height=art.height - art.tray)
    picture = flattened(svg.picture(art), low_ink=sheets.low_ink, has_tray=False)
    size, room = (art.width * scale, art.height * scale), (sheets.epw, sheets.eph - _HEAD)
    across, down = (
        max(1, math.ceil((whole - _OVERLAP) / (part - _OVERLAP) - 1e-9))
        for whole, part in zip(size, room, strict=True)
    )
    step_x, step_y = (size[0] - _OVERLAP) / across, (size[1] - _OVERLAP) / down
    joints = [
        (column * step_x + _OVERLAP / 2, row * step_y + _OVERLAP / 2)
        for column, row in product(range(across + 1), range(down + 1))
        if 0 < column < across or 0 < row < down
        if (2 * column, 2 * row) != (across, down)  # A mark there would hide the centre's name.
    ]
    for row, column in product(range(down), range(across)):
        part = f": row {row + 1} of {down}, column {column + 1} of {across}" if joints else ""
        _head(sheets, game, f"The board{part}", bool(joints))
        left, top = MARGIN + (room[0] - step_x - _OVERLAP) / 2, MARGIN + _HEAD
        x, y = left - column * step_x, top - row * step_y
        with sheets.rect_clip(left, top, step_x + _OVERLAP, step_y + _OVERLAP):
            sheets.drawing(picture, x, y, size[0])
            for joint in joints:
                _alignment_mark(sheets, x + joint[0], y + joint[1])


def _head(sheets: Sheets, game: Game, title: str, is_tiled: bool) -> None:
    sheets.add_page()
    sheets.start_section(title)
    sheets.words(title, 12, bold=True, after=0)
    about = "; ".join(setting for setting, _ in house_rules(game))
    joining = "Trim to the picture, overlap the sheets so that the round marks meet, and glue. "
    sheets.words((joining * is_tiled + about)[:220] or " ", 7.5, after=0)
    y = MARGIN + _HEAD - 5
    sheets.set_draw_color(0)
    sheets.set_line_width(0.25)
    sheets.line(MARGIN, y, MARGIN + _RULER, y)
    for tick in range(0, _RULER + 1, 10):
        sheets.line(MARGIN + tick, y - 1.5, MARGIN + tick, y + 1.5)
    sheets.set_xy(MARGIN + _RULER + 3, y - 2)
    sheets.words(f"Print at actual size: this line is {_RULER} mm long.", 8)


def _alignment_mark(sheets: Sheets, x: float, y: float) -> None:
    sheets.set_fill_color(255)
    sheets.set_line_width(0.2)
    sheets.circle(x, y, 2, "DF")
    sheets.line(x - 3, y, x + 3, y)
    sheets.line(x, y - 3, x, y + 3)


def cut_outs(sheets: Sheets, kind: CutOuts, scale: float) -> None:
    across, pitch = int(sheets.epw / (kind.size * scale)), kind.size * scale
    sheets.heading(kind.title, room=22 + 2 * pitch)
    sheets.words(kind.advice, 9)
    for start in range(0, len(kind.drawings), across):
        row = kind.drawings[start : start + across]
        parts = (
            svg.moved(kind.size * (at + 0.5), kind.size / 2, each) for at, each in enumerate(row)
        )
        strip = svg.picture(Artwork(kind.size * len(row), kind.size, "", "".join(parts)))
        sheets.make_room(pitch)
        top = sheets.y
        sheets.drawing(flattened(strip, low_ink=sheets.low_ink), MARGIN, top, pitch * len(row))
        sheets.set_y(top + pitch)

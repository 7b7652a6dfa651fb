"""The rulebook and the player aid, on paper."""

from collections.abc import Sequence

from pipworks.core import svg
from pipworks.core.book import Figure
from pipworks.core.game import Game
from pipworks.core.scene import Artwork, Sprite
from pipworks.games import kit_of
from pipworks.press.drawings import flattened
from pipworks.press.figures import drawn
from pipworks.press.sheets import MARGIN, Sheets, aspect_of
from pipworks.press.texts import APPENDIX, RULING_COLUMNS, house_rules, ruling_cells

_COLUMNS, _FIGURE_WIDTH, _GUTTER, _CAPTION = 2, 80, 6, 8.5


def rulebook(sheets: Sheets, game: Game) -> None:
    book = kit_of(game).book
    sheets.add_page()
    sheets.words(game.title, 28, bold=True)
    sheets.words(book.preface, 9.5, after=3)
    _house_rules(sheets, game)
    for section in book.sections:
        sheets.heading(section.title, room=45)
        for paragraph in section.paragraphs:
            sheets.words(paragraph)
        for row in _in_rows(section.figures):
            _figure_row(sheets, row)
    sheets.heading(APPENDIX, room=190)
    sheets.rows([RULING_COLUMNS, *map(ruling_cells, book.rulings)], (9, 52, 48, 44, 36), 8)


def _house_rules(sheets: Sheets, game: Game) -> None:
    if rules := house_rules(game):
        sheets.words("This set differs from the usual game", 11, bold=True, after=1)
        for setting, meaning in rules:
            sheets.words(f"{setting}. {meaning}", 9.5, after=1)
        sheets.ln(2)


def _in_rows(figures: Sequence[Figure]) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(1 + each.plays_them for each in [*rows[-1], figure]) > _COLUMNS:
            rows.append([])
        rows[-1].append(figure)
    return rows


def _figure_row(sheets: Sheets, row: Sequence[Figure]) -> None:
    pictures = [drawn(figure, low_ink=sheets.low_ink) for figure in row]
    count, width = sum(map(len, pictures)), _FIGURE_WIDTH
    spans = [len(own) * (width + _GUTTER) - _GUTTER for own in pictures]
    height = max(width * aspect_of(own[0]) for own in pictures)
    captions = (
        sheets.height_of(f.caption, _CAPTION, span) for f, span in zip(row, spans, strict=True)
    )
    sheets.make_room(total := height + 1.5 + max(captions) + 3)
    x, top = MARGIN + (sheets.epw + _GUTTER - count * (width + _GUTTER)) / 2, sheets.y
    for figure, own, span in zip(row, pictures, spans, strict=True):
        for index, picture in enumerate(own):
            sheets.drawing(picture, x + index * (width + _GUTTER), top, width)
        sheets.set_xy(x, top + height + 1.5)
        sheets.words(figure.caption, _CAPTION, width=span)
        x += span + _GUTTER
    sheets.set_y(top + total)


def player_aid(sheets: Sheets, game: Game) -> None:
    kit = kit_of(game)
    sheets.add_page()
    sheets.heading(f"{game.title} at a glance", 20)
    size = 9 if house_rules(game) else 11
    for title, text in kit.guide.rules:
        sheets.words(title, size + 1, bold=True, after=0)
        sheets.words(text, size)
    reach, symbols, top = kit.symbol_reach, kit.artwork(game, False).symbols, sheets.y + 1
    for index, (symbol, meaning) in enumerate(kit.guide.legend):
        x, y = MARGIN + index % 3 * sheets.epw / 3, top + index // 3 * 15
        icon = svg.picture(
            Artwork(2 * reach, 2 * reach, symbols, ""), [Sprite("", symbol, reach, reach)]
        )
        sheets.drawing(flattened(icon, low_ink=sheets.low_ink), x, y, 13)
        sheets.set_xy(x + 15, y + 3)
        sheets.words(meaning, 9, width=sheets.epw / 3 - 17)
    sheets.set_y(top + -(-len(kit.guide.legend) // 3) * 15 + 2)
    _house_rules(sheets, game)

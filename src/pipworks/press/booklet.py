"""The rulebook and the player aid, on paper."""

from collections.abc import Sequence

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.contracts.display import Artwork, Sprite
from pipworks.core.game import Game
from pipworks.core.text import sentence
from pipworks.games import kit_of
from pipworks.press.document import MARGIN, Document, aspect_of
from pipworks.press.drawings import flattened
from pipworks.press.edition import edition_for
from pipworks.press.figures import drawn
from pipworks.press.texts import APPENDIX, RULING_COLUMNS, house_rules, ruling_cells, variant

_COLUMNS, _FIGURE_WIDTH, _GUTTER, _CAPTION = 2, 80, 6, 8.5


def rulebook(document: Document, game: Game) -> None:
    book = edition_for(game)
    document.add_page()
    document.words(game.title, 28, bold=True)
    document.words(book.preface, 9.5, after=3)
    _house_rules(document, game)
    for section in book.sections:
        document.heading(section.title, room=45)
        for paragraph in section.paragraphs:
            document.words(paragraph)
        for row in _in_rows(section.figures):
            _figure_row(document, row)
    document.heading(APPENDIX, room=190)
    document.rows([RULING_COLUMNS, *map(ruling_cells, book.rulings)], (9, 52, 48, 44, 36), 8)


def _house_rules(document: Document, game: Game) -> None:
    if rules := house_rules(game):
        document.words("This set differs from the usual game", 11, bold=True, after=1)
        for label, rule in rules:
            document.words(f"{sentence(label)} {rule}", 9.5, after=1)
        document.ln(2)


def _in_rows(figures: Sequence[Figure]) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(1 + each.plays_them for each in [*rows[-1], figure]) > _COLUMNS:
            rows.append([])
        rows[-1].append(figure)
    return rows


def _figure_row(document: Document, row: Sequence[Figure]) -> None:
    pictures = [drawn(figure, low_ink=document.low_ink) for figure in row]
    count, width = sum(map(len, pictures)), _FIGURE_WIDTH
    spans = [len(own) * (width + _GUTTER) - _GUTTER for own in pictures]
    height = max(width * aspect_of(own[0]) for own in pictures)
    captions = (
        document.height_of(f.caption, _CAPTION, span) for f, span in zip(row, spans, strict=True)
    )
    document.make_room(total := height + 1.5 + max(captions) + 3)
    x, top = MARGIN + (document.epw + _GUTTER - count * (width + _GUTTER)) / 2, document.y
    for figure, own, span in zip(row, pictures, spans, strict=True):
        for index, picture in enumerate(own):
            document.drawing(picture, x + index * (width + _GUTTER), top, width)
        document.set_xy(x, top + height + 1.5)
        document.words(figure.caption, _CAPTION, width=span)
        x += span + _GUTTER
    document.set_y(top + total)


def player_aid(document: Document, game: Game) -> None:
    kit = kit_of(game)
    document.add_page()
    document.heading(f"{game.title} at a glance", 20)
    if named := variant(game, 400):
        document.words(f"House rules: {named}.", 10)
    for title, text in kit.guide.rules_of(game):
        document.words(title, 11.5, bold=True, after=0)
        document.words(text, 10.5)
    reach, symbols, top = (
        kit.display.symbol_reach,
        kit.display.artwork(game, False).symbols,
        document.y + 1,
    )
    for index, (symbol, meaning) in enumerate(kit.guide.legend):
        x, y = MARGIN + index % 3 * document.epw / 3, top + index // 3 * 15
        icon = svg.picture(
            Artwork(2 * reach, 2 * reach, symbols, ""), [Sprite("", symbol, reach, reach)]
        )
        document.drawing(flattened(icon, low_ink=document.low_ink), x, y, 13)
        document.set_xy(x + 15, y + 3)
        document.words(meaning, 9, width=document.epw / 3 - 17)

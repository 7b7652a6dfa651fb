"""The rulebook and the player aid, on paper."""

import math
from collections.abc import Sequence
from itertools import repeat

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.contracts.display import Artwork, Sprite
from pipworks.core.game import Game
from pipworks.core.language import joined, tr
from pipworks.core.text import sentence
from pipworks.games import kit_of
from pipworks.games.rule_sets import about_original, about_preset, house_rules, variant
from pipworks.printing.document import MARGIN, Document, aspect_of, size_of
from pipworks.printing.drawings import flattened
from pipworks.printing.edition import edition_for
from pipworks.printing.figures import drawn
from pipworks.printing.strategy import Advice, strategy_for
from pipworks.printing.texts import APPENDIX, OPENINGS, RULING_COLUMNS, STRATEGY, ruling_cells

_COLUMNS, _GUTTER, _CAPTION, _HEADING = 2, 6, 8.5, 11
_WIDEST, _WIDEST_ALONE, _TALLEST, _LARGEST_SCALE = 80, 120, 80, 0.21
_LEGEND_ROW = 15
_BESIDE_ADVICE, _IF_FINELY_PRINTED = 65, 74  # Either way, three principles fit on a page.


def rulebook(document: Document, game: Game) -> None:
    book = edition_for(game)
    document.add_page()
    document.words(game.title, 28, bold=True)
    document.words(book.preface, 9.5, after=3)
    _house_rules(document, game)
    for section in book.sections:
        rows = [_Row(document, figures) for figures in _in_rows(section.figures)]
        words = sum(document.height_of(text, 10, 0) + 2 for text in section.paragraphs)
        whole = _HEADING + words + sum(row.height for row in rows)
        document.heading(section.title, room=min(whole, document.eph - 1))  # Figures stay with it.
        for paragraph in section.paragraphs:
            document.words(paragraph)
        for row in rows:
            row.draw(document)
    _strategy(document, game)
    document.heading(APPENDIX, room=190)
    document.rows([RULING_COLUMNS, *map(ruling_cells, book.rulings)], (9, 52, 48, 44, 36), 8)


def _house_rules(document: Document, game: Game) -> None:
    if rules := house_rules(game):
        heading = (
            about_preset(game) or about_original(game) or tr("This set differs from the usual game")
        )
        document.words(document.printable(heading).removesuffix("."), 11, bold=True, after=1)
        for label, rule in rules:
            document.words(joined([sentence(label), rule]), 9.5, after=1)
        document.ln(2)


def _strategy(document: Document, game: Game) -> None:
    if guide := strategy_for(game):
        width = _IF_FINELY_PRINTED if kit_of(game).require_book().close_up else _BESIDE_ADVICE
        document.heading(STRATEGY, room=45 + width)
        for paragraph in guide.introduction:
            document.words(paragraph)
        for advice in guide.advice:
            _advice(document, advice, width)
        document.words(guide.method, _CAPTION)
        if guide.openings:
            document.heading(OPENINGS, room=20 + 2 * width)
        for opening in guide.openings:
            _advice(document, opening, width)


def _advice(document: Document, advice: Advice, width: float) -> None:
    """Its figure on the left, and its words beside that."""
    (picture,) = drawn(advice.figure, low_ink=document.low_ink)
    height, beside = width * aspect_of(picture), document.epw - width - _GUTTER
    parts = (
        (advice.title, 11.5, True),
        (advice.words, 10, False),
        (advice.figure.caption, _CAPTION, False),
        (advice.evidence, _CAPTION, False),
    )
    words = sum(document.height_of(text, size, beside) + 2 for text, size, _ in parts)
    document.make_room(max(height, words) + 1)
    top = document.y + 1
    document.drawing(picture, MARGIN, top, width)
    document.set_y(top)
    for text, size, bold in parts:
        document.set_x(MARGIN + width + _GUTTER)
        document.words(text, size, bold=bold)
    document.set_y(max(document.y, top + height + 2))


def _in_rows(figures: Sequence[Figure]) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(1 + each.plays_them for each in [*rows[-1], figure]) > _COLUMNS:
            rows.append([])
        rows[-1].append(figure)
    return rows


class _Row:
    """Figures side by side, each with its caption."""

    def __init__(self, document: Document, figures: Sequence[Figure]) -> None:
        self._captions = [figure.caption for figure in figures]
        self._pictures = [drawn(figure, low_ink=document.low_ink) for figure in figures]
        widest = _WIDEST if sum(map(len, self._pictures)) > 1 else _WIDEST_ALONE
        sizes = [size_of(own[0]) for own in self._pictures]
        scales = [min(_LARGEST_SCALE, widest / across, _TALLEST / down) for across, down in sizes]
        self._widths = [scale * across for scale, (across, _) in zip(scales, sizes, strict=True)]
        self._drop = max(scale * down for scale, (_, down) in zip(scales, sizes, strict=True)) + 1.5
        self._spans = [
            len(own) * (width + _GUTTER) - _GUTTER
            for own, width in zip(self._pictures, self._widths, strict=True)
        ]
        captions = map(document.height_of, self._captions, repeat(_CAPTION), self._spans)
        self.height = self._drop + max(captions) + 3

    def draw(self, document: Document) -> None:
        document.make_room(self.height)
        x = MARGIN + (document.epw - sum(self._spans) - _GUTTER * (len(self._spans) - 1)) / 2
        top, parts = document.y, (self._captions, self._pictures, self._widths, self._spans)
        for caption, own, width, span in zip(*parts, strict=True):
            for index, picture in enumerate(own):
                document.drawing(picture, x + index * (width + _GUTTER), top, width)
            document.set_xy(x, top + width * aspect_of(own[0]) + 1.5)
            document.words(caption, _CAPTION, width=span)
            x += span + _GUTTER
        document.set_y(top + self.height)


def player_aid(document: Document, game: Game) -> None:
    kit = kit_of(game)
    document.add_page()
    document.heading(tr("{game} at a glance", game=game.title), 20)
    if named := variant(game, 400):
        document.words(
            about_preset(game) or about_original(game) or tr("House rules: {rules}.", rules=named),
            10,
        )
    rules, legend = kit.guide.rules_of(game), _LEGEND_ROW * math.ceil(len(kit.guide.legend) / 3)

    def fits(size: float) -> bool:
        heights = (document.height_of(text, size, 0) + 2 + (size + 1) * 0.49 for _, text in rules)
        return not document.will_page_break(sum(heights) + legend + 1)

    size = next(filter(fits, (10.5, 10, 9.5, 9, 8.5)), 8)  # A longer language keeps to one page.
    for title, text in rules:
        document.words(title, size + 1, bold=True, after=0)
        document.words(text, size)
    reach, symbols, top = (
        kit.display.symbol_reach,
        kit.display.artwork(game, False).symbols,
        document.y + 1,
    )
    for index, (symbol, meaning) in enumerate(kit.guide.legend):
        x, y = MARGIN + index % 3 * document.epw / 3, top + index // 3 * _LEGEND_ROW
        icon = svg.picture(
            Artwork(2 * reach, 2 * reach, symbols, ""), [Sprite("", symbol, reach, reach)]
        )
        document.drawing(flattened(icon, low_ink=document.low_ink), x, y, 13)
        width = document.epw / 3 - 17
        document.set_xy(x + 15, y + (13 - document.height_of(meaning, 9, width)) / 2)
        document.words(meaning, 9, width=width)

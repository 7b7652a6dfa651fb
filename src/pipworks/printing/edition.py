"""A rulebook as it reads under one choice of options."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pipworks.core.contracts.book import Book, Figure, Ruling, Section
from pipworks.core.game import Game
from pipworks.core.language import joined, tr
from pipworks.core.options import changed
from pipworks.games import kit_of, load


def edition_for(game: Game) -> Book:
    book = kit_of(game).require_book()
    examples = load(str(game), **book.example_board)

    def drawn_under(figure: Figure) -> Figure:
        if not figure.position or examples == game:
            return replace(figure, game=str(game))
        caption = joined([figure.caption, book.example_note])
        return replace(figure, game=str(examples), caption=caption)

    sections = [
        Section(
            section.title,
            list(map(game._in_force, section.paragraphs)),
            [drawn_under(figure) for figure in section.figures if holds(figure.only, game)],
        )
        for section in book.sections
    ]
    return replace(book, sections=sections, rulings=[_amended(each, game) for each in book.rulings])


def holds(only: Mapping[str, Sequence[object]], game: Game) -> bool:
    return all(game.options[name] in values for name, values in only.items())


def _amended(ruling: Ruling, game: Game) -> Ruling:
    named = re.findall(r"\w+", ruling.option)
    own = [each for each in changed(kit_of(game).options, game.options) if each.name in named]
    if not own:
        return ruling
    rules = joined(each.wording(game.options[each.name]).sentence for each in own)
    here = tr("In this game: {rules}", rules=rules)
    return replace(
        ruling, ruled=joined([here, tr("In the standard game: {rules}", rules=ruling.ruled)])
    )

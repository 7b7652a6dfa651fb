"""The whole print-and-play set as one PDF."""

from dataclasses import dataclass

from pipworks.core.game import Game
from pipworks.core.language import ENGLISH, tr
from pipworks.core.text import listed, sentence
from pipworks.games import kit_of
from pipworks.locale import language_named
from pipworks.printing import booklet, components
from pipworks.printing.choices import checked_choices, require_printable
from pipworks.printing.document import Document


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    notices: list[str]


def print_set(
    game: Game, paper: str, ink: str, layout: str, language: str = ENGLISH.code
) -> Printed:
    paper, ink, layout = checked_choices(paper, ink, layout)
    require_printable(language)
    book = kit_of(game).require_book()
    document = Document(paper, game.title, ink == "low", language_named(language))
    fitting = components.scale_of_one_sheet(document, game)
    is_tiled = layout == "tiled" or (layout == "auto" and fitting < book.least_scale)
    scale = book.playing_scale if is_tiled else fitting
    booklet.rulebook(document, game)
    booklet.player_aid(document, game)
    components.board(document, game, scale)
    document.add_page()
    for kind in book.cut_outs(game):
        components.cut_outs(document, kind, scale)
    notices = list(kit_of(game).warnings(game))
    if document.missing:
        letters = listed(f"U+{ord(letter):04X}" for letter in document.missing)
        notices.append(
            tr("the font lacks {letters}, so a placeholder is printed in the name", letters=letters)
        )
    if notices:
        document.heading(tr("Notices"))
        for notice in notices:
            document.words(sentence(notice), 9)
    return Printed(bytes(document.output()), notices)

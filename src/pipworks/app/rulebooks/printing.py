"""A printed set, for a worker process to make."""

from pipworks.core.game import Game


def pdf_of(game: Game, paper: str, ink: str, layout: str, language: str) -> bytes:
    from pipworks.printing.sets import print_set  # Only the worker loads the PDF library.

    return print_set(game, paper, ink, layout, language).pdf

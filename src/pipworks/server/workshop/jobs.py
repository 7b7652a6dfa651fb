"""What the workshop asks of a worker process."""

from pipworks.core.game import Game


def printed_pdf(game: Game, paper: str, ink: str, layout: str) -> bytes:
    from pipworks.printing.sets import print_set  # Only the worker loads the PDF library.

    return print_set(game, paper, ink, layout).pdf

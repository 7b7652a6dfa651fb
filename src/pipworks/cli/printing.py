"""`pipworks print`."""

from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.arguments import GameText, warn
from pipworks.cli.outputs import Force, files_of_games
from pipworks.core.outputs import require_free, write_output
from pipworks.core.text import printable
from pipworks.games import load


def print_game(
    game: GameText,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The PDF to write.", show_default="GAME.pdf"
        ),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of a sheet.")] = "a4",
    ink: Annotated[str, typer.Option(metavar="full|low", help="Low is outlines in grey.")] = "full",
    layout: Annotated[
        str,
        typer.Option(
            metavar="auto|sheet|tiled",
            help="The board on one sheet, or tiled at playing size. Auto tiles only a large one.",
        ),
    ] = "auto",
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The language of its text, such as es or de.")
    ] = "en",
    force: Force = False,
) -> None:
    """Write a PDF with the rulebook, a player aid, the board and everything to cut out."""
    from pipworks.printing.sets import print_set
    from pipworks.printing.texts import file_name

    rules = load(game)
    path = output or Path(file_name(rules))
    require_free([path], files_of_games([game]), force=force)
    printed = print_set(rules, paper, ink, layout, language)
    write_output(path, [printed.pdf], force=force)
    warn(printed.notices)
    typer.echo(printable(f"Wrote {path}"), err=True)

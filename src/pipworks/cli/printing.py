"""`pipworks print`."""

from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.arguments import GameText, warn
from pipworks.core.files import write_bytes
from pipworks.core.text import printable
from pipworks.games import load


def print_game(
    game: GameText,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", show_default="GAME.pdf")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    ink: Annotated[str, typer.Option(metavar="full|low", help="Low is outlines in grey.")] = "full",
    layout: Annotated[
        str,
        typer.Option(
            metavar="auto|sheet|tiled",
            help="The board on one sheet, or tiled at playing size. Auto tiles only a large one.",
        ),
    ] = "auto",
) -> None:
    """Write a PDF with the rulebook, a player aid, the board and everything to cut out."""
    from pipworks.press.printing import print_set
    from pipworks.press.texts import file_name

    rules = load(game)
    printed, path = print_set(rules, paper, ink, layout), output or Path(file_name(rules))
    write_bytes(path, [printed.pdf])
    warn(printed.notices)
    typer.echo(printable(f"Wrote {path}"), err=True)

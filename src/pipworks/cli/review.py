"""`pipworks review`."""

from pathlib import Path
from typing import Annotated

import typer

import pipworks
from pipworks.cli.replay import each_game


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .pip record.")],
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List only the mistakes.")] = False,
) -> None:
    """Show the win chance by turn, the mistakes with better moves, and luck apart from skill."""
    from pipworks.terminal.compile_notice import prepare_engine
    from pipworks.terminal.report import report

    def show(number: int, record: pipworks.Record) -> None:
        prepare_engine(record.game)
        print(f"Game {number}: {record.game.title}\n")
        for line in report(record, pipworks.review(record), every_turn=not mistakes):
            print(line, flush=True)

    if not each_game(file, show):
        raise typer.Exit(1)

"""`pipworks verify`."""

from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.replay import each_game
from pipworks.records import Record
from pipworks.records.verification import verify as verify_record


def verify(file: Annotated[Path, typer.Argument(metavar="FILE", help="A .pip record.")]) -> None:
    """Recompute every roll of a finished game from the secret in its record."""

    def show(number: int, record: Record) -> None:
        print(f"game {number}: {verify_record(record)}")

    if not each_game(file, show):
        raise typer.Exit(1)

"""`pipworks replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pipworks.core.errors import FileError, PipworksError, RecordError
from pipworks.core.text import printable
from pipworks.records import scan_file


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=".pip records to check.")],
) -> None:
    """Check every game in a record, and print its final position and result."""
    outcomes = [_check(path, f"{path}: " if len(files) > 1 else "") for path in files]
    if not all(outcomes):
        raise typer.Exit(1)


def _check(path: Path, prefix: str) -> bool:
    sound = True
    try:
        for number, game in enumerate(scan_file(path), 1):
            if isinstance(game, RecordError):
                sound = _complain(f"{path}: {game}")
            else:
                result = game.result or "* (unfinished)"
                print(printable(f"{prefix}game {number}: {game.position}  {result}"))
    except PipworksError as error:
        sound = _complain(str(error) if isinstance(error, FileError) else f"{path}: {error}")
    return sound


def _complain(message: str) -> bool:
    sys.stdout.flush()
    print(f"pipworks: {printable(message)}", file=sys.stderr)
    return False

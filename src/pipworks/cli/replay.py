"""`pipworks replay`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pipworks.core.errors import FileError, PipworksError, RecordError
from pipworks.core.text import printable
from pipworks.records import Record, scan_file
from pipworks.terminal.wrapping import diagnostic


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=".pip records to check.")],
) -> None:
    """Check every game in a record, and print its final position and result."""
    prefixes = {path: f"{path}: " if len(files) > 1 else "" for path in files}
    sound = [each_game(path, partial(_show, prefixes[path])) for path in files]
    if not all(sound):
        raise typer.Exit(1)


def _show(prefix: str, number: int, record: Record) -> None:
    print(
        printable(f"{prefix}game {number}: {record.position}  {record.result or '* (unfinished)'}")
    )


def each_game(path: Path, act: Callable[[int, Record], None], *, keeps_prose: bool = False) -> bool:
    """Act on each sound game of a file, complain of the others, and say whether all were sound."""
    sound = True
    try:
        for number, game in enumerate(scan_file(path, keeps_prose=keeps_prose), 1):
            if isinstance(game, RecordError):
                sound = _complain(f"{path}: {game}")
                continue
            try:
                act(number, game)
            except PipworksError as error:
                sound = _complain(f"{path}: game {number}: {error}")
    except PipworksError as error:
        sound = _complain(str(error) if isinstance(error, FileError) else f"{path}: {error}")
    return sound


def _complain(message: str) -> bool:
    sys.stdout.flush()
    print(diagnostic(message), file=sys.stderr)
    return False

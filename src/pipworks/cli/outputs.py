"""Where a command writes. `core/outputs.py` has the rule, and this finds the inputs to spare."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from pipworks.core.options import split_form

Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]


def files_of_games(texts: Iterable[str]) -> Iterator[str]:
    """Any option's value may be a file, as a board's is."""
    return files_among(str(value) for text in texts for _, value in split_form(text)[1])


def files_of_players(texts: Iterable[str | None]) -> Iterator[str]:
    from pipworks.lab.own_bots.player import is_own_bot, source_and_name

    for text in filter(is_own_bot, filter(None, texts)):
        source = source_and_name(text)[0]
        module = source.replace(".", "/")
        yield from files_among([source, f"{module}.py", f"{module}/__init__.py"])


def files_among(texts: Iterable[str]) -> Iterator[str]:
    return (text for text in texts if os.path.isfile(os.path.expanduser(text)))  # noqa: PTH111, PTH113 - these never raise.


def files_of_database(address: str | None) -> list[Path]:
    from pipworks.server.storage.address import place_of

    place = place_of(address)
    ends = ("", "-wal", "-shm", "-journal")
    return [Path(f"{place.resolve()}{end}") for end in ends] if isinstance(place, Path) else []


def discard_stdout() -> None:
    """For when its reader has seen enough, as `head` does, or its disk is full."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

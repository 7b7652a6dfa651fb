"""What several commands share."""

import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from pipworks.core.game import Game
from pipworks.core.text import printable
from pipworks.games import kit_of

GameText = Annotated[
    str, typer.Argument(metavar="GAME", help="As in 'hue(size=6)' or 'movers(board=my.toml)'.")
]


def warn(warnings: Iterable[str]) -> None:
    for warning in dict.fromkeys(warnings):
        print(f"pipworks: warning: {printable(warning)}", file=sys.stderr)


def warn_about(*games: Game) -> None:
    warn(warning for game in games for warning in kit_of(game).warnings(game))


def fail_for(faults: Sequence[str]) -> None:
    """After a command has done all that it could, name what it could not."""
    sys.stdout.flush()
    for fault in faults:
        print(f"pipworks: left out, as {printable(fault)}", file=sys.stderr)
    if faults:
        raise typer.Exit(1)

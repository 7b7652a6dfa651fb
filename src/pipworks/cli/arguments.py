"""What several commands share."""

import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from pipworks.bots import LEVELS
from pipworks.core.game import Game
from pipworks.core.text import printable
from pipworks.games import kit_of

GameText = Annotated[
    str, typer.Argument(metavar="GAME", help="As in 'hue(size=6)' or 'movers(board=my.toml)'.")
]
Seconds = Annotated[float | None, typer.Option(help="The time that a bot is given for a move.")]
TimeLimit = Annotated[
    float,
    typer.Option(metavar="SECONDS", help="Your own bot forfeits the game if a move takes longer."),
]
PLAYER_HELP = f"A level ({', '.join(LEVELS)}), random, or your own bot as FILE.py:NAME."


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

"""What several commands share."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from pipworks.bots import LEVELS, rating_notes
from pipworks.core.game import Game
from pipworks.core.text import listed
from pipworks.games import KITS, kit_of
from pipworks.terminal.wrapping import diagnostic

GAME_HELP = (
    f"The authors' rules: {listed(shlex.quote(kit.guide.first_game) for kit in KITS.values())}, or "
    "hue for the full 8x8. Our short variants: "
    f"{listed(preset.name for kit in KITS.values() for preset in kit.offered_presets)}. "
    "Options go in brackets, as in 'movers(board=my.toml)'."
)
GameText = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
Seconds = Annotated[
    float | None,
    typer.Option("--seconds", metavar="SECONDS", help="The time that a bot is given for a move."),
]
TimeLimit = Annotated[
    float,
    typer.Option(metavar="SECONDS", help="Your own bot forfeits the game if a move takes longer."),
]
LEVEL_HELP = f"level ({', '.join(LEVELS)}) or a rating such as 900"
PLAYER_HELP = f"A {LEVEL_HELP}, random, or your own bot as FILE.py:NAME."


def warn(warnings: Iterable[str]) -> None:
    for warning in dict.fromkeys(warnings):
        print(diagnostic(f"warning: {warning}"), file=sys.stderr)


def warn_about(games: Sequence[Game], players: Sequence[str]) -> None:
    """Of likely mistakes in the options, and of ratings that are not what they seem."""
    warn(warning for game in games for warning in kit_of(game).warnings(game))
    note_ratings(games, players)


def note_ratings(games: Sequence[Game], players: Sequence[str]) -> None:
    notes = {game: rating_notes(game, players) for game in games}
    for note in dict.fromkeys(note for each in notes.values() for note in each):
        holding = [game for game in games if note in notes[game]]
        which = f"{len(holding)} of the {len(games)} variants: " * (len(holding) < len(games))
        print(diagnostic(f"note: {which}{note}"), file=sys.stderr)


def fail_for(faults: Sequence[str]) -> None:
    """After a command has done all that it could, name what it could not."""
    sys.stdout.flush()
    for fault in faults:
        print(diagnostic(f"left out, as {fault}"), file=sys.stderr)
    if faults:
        raise typer.Exit(1)

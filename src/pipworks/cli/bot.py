"""`pipworks bot`."""

import random
import re
from typing import Annotated

import typer

from pipworks.cli.arguments import PLAYER_HELP, Seconds, TimeLimit, note_ratings
from pipworks.core import limits
from pipworks.core.text import checked_name, one_line


def bot(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="A seat's link, an invitation or a public table's.")
    ],
    player: Annotated[str, typer.Argument(metavar="PLAYER", help=PLAYER_HELP)],
    seat: Annotated[
        list[str] | None,
        typer.Option(
            "--seat",
            metavar="SEAT",
            help="Play only this seat. Repeatable.",
            show_default="the link's seats, or one team's open seats",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="What the table calls it.", show_default="PLAYER"
        ),
    ] = None,
    seconds: Seconds = None,
    time_limit: TimeLimit = limits.THINKING_SECONDS,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The bot's seed.")] = None,
) -> None:
    """Play a seat on a server with a bot that runs here."""
    from pipworks.bots.arguments import checked_seconds
    from pipworks.lab.own_bots import idle
    from pipworks.lab.own_bots.player import checked_limit
    from pipworks.lab.remote.link import Link
    from pipworks.lab.remote.seat import RemoteSeat
    from pipworks.lab.running.players import Entrant

    link = Link(url)
    entrant = Entrant.named(player, checked_seconds(seconds), checked_limit(time_limit))
    without_folders = one_line(re.split(r"[/\\]", entrant.name)[-1])[-limits.NAME_LENGTH :]
    shown = checked_name(without_folders if name is None else name, "a bot's name")
    try:
        with entrant.playing(random.getrandbits(31) if seed is None else seed) as chooser:
            remote = RemoteSeat(link, entrant, chooser, shown)
            note_ratings([remote.game], [entrant.name])
            remote.sit([each for text in seat or [] for each in text.split(",")])
            remote.play()
    finally:
        idle.close_all()

"""The `pipworks` command. Each module declares one subcommand and imports its work when run."""

import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

import pipworks
from pipworks.cli import (
    backup,
    bot,
    games,
    lab,
    play,
    players,
    printing,
    puzzles,
    replay,
    review,
    serve,
    site,
    verify,
)
from pipworks.cli.endings import ending_clearly, unwinding_on_signals
from pipworks.cli.help_pages import Command, Group

app = typer.Typer(
    cls=Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
command: Callable[..., None]
app.command(cls=Command, epilog=play.OPTIONS_HELP)(play.play)
for command in (replay.replay, review.review, puzzles.puzzles, verify.verify):
    app.command(cls=Command)(command)
app.command("print", cls=Command)(printing.print_game)
for command in (lab.lab, lab.match, lab.league, bot.bot):
    app.command(cls=Command, rich_help_panel="Design and research")(command)
for command in (serve.serve, site.site, backup.backup, backup.restore):
    app.command(cls=Command, rich_help_panel="Hosting")(command)
app.add_typer(games.app, name="games", rich_help_panel="Hosting")
app.add_typer(players.app, name="players", rich_help_panel="Hosting")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play In-Hue-Ence and Movers & Builders. With no command, open them in your browser."""
    if version:
        print(f"pipworks {pipworks.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve_and_open()


def main() -> None:
    gc.set_threshold(20_000)  # Collections would be an eighth of a command's start.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with ending_clearly(), unwinding_on_signals():
        app(prog_name="pipworks")

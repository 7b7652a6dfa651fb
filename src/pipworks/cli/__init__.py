"""The `pipworks` command. Each module declares one subcommand and imports its work when run."""

import io
import sys
from typing import Annotated

import typer

import pipworks
from pipworks.cli import (
    backup,
    bot,
    games,
    lab,
    play,
    printing,
    puzzles,
    replay,
    review,
    serve,
    site,
    verify,
)
from pipworks.cli.outputs import discard_stdout
from pipworks.terminal.wrapping import diagnostic

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command(epilog=play.OPTIONS_HELP)(play.play)
app.command()(replay.replay)
app.command()(review.review)
app.command()(puzzles.puzzles)
app.command()(verify.verify)
app.command("print")(printing.print_game)
app.command(rich_help_panel="Design and research")(lab.lab)
app.command(rich_help_panel="Design and research")(lab.match)
app.command(rich_help_panel="Design and research")(lab.league)
app.command(rich_help_panel="Design and research")(bot.bot)
app.command(rich_help_panel="Hosting")(serve.serve)
app.command(rich_help_panel="Hosting")(site.site)
app.command(rich_help_panel="Hosting")(backup.backup)
app.command(rich_help_panel="Hosting")(backup.restore)
app.add_typer(games.app, name="games", rich_help_panel="Hosting")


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
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="pipworks")
    except pipworks.PipworksError as error:
        sys.exit(diagnostic(str(error)))
    except BrokenPipeError:
        discard_stdout()
        sys.exit(1)

"""`pipworks play`."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from pipworks.bots import DEFAULT_LEVEL
from pipworks.cli.arguments import GAME_HELP, LEVEL_HELP, TimeLimit, warn_about
from pipworks.cli.outputs import Force, files_of_games, files_of_players
from pipworks.core import limits
from pipworks.core.options import spelled
from pipworks.games import KITS

OPTIONS_HELP = "\n\n".join(
    line
    for name, kit in KITS.items()
    for line in (
        f"[bold]{name}[/bold] is {kit.rules.title}, with the seats {' '.join(kit.rules.seats)}. "
        "Its options:",
        *(
            f"[cyan]{option.name}[/cyan]: {option.choices} (default {spelled(option.default)}). "
            + option.meaning
            for option in kit.options
        ),
        *(
            f"[bold]{preset.name}[/bold] is a preset, our house rules for {name}. {preset.pitch}"
            for preset in kit.offered_presets
        ),
    )
)


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=f"{GAME_HELP} Or a .pip file to go on with.",
        ),
    ] = None,
    seat: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT=WHO",
            help="Give a seat to 'human', a level, a rating or your own bot, as in D=human, "
            "L=club, L=900 or D=mine.py:Greedy. Repeatable. Otherwise you hold the team that "
            "starts.",
        ),
    ] = None,
    level: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER",
            help=f"The computer's {LEVEL_HELP}, or your own bot as FILE.py:NAME.",
            show_default=DEFAULT_LEVEL,
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the same dice and replies.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here, not in your data folder.")
    ] = None,
    force: Force = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with your latest unfinished game.")
    ] = False,
    time_limit: TimeLimit = limits.THINKING_SECONDS,
    turn: Annotated[
        str | None,
        typer.Option(
            "--turn",
            metavar="TURN",
            help="Go on from this turn of the record, in a copy: a number as the record has it, "
            "such as 12, or with a seat, such as 12D.",
        ),
    ] = None,
    tutor: Annotated[
        bool | None,
        typer.Option(
            "--tutor/--no-tutor",
            help="Be warned before a blunder stands. Otherwise it is as you last switched it.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Play in the terminal. The game is saved as you go."""
    from pipworks.lab.own_bots import idle
    from pipworks.lab.own_bots.player import OwnBot, OwnPlayer, checked_limit
    from pipworks.terminal.start import open_session

    with ExitStack() as stack:
        stack.callback(idle.close_all)

        def own_bot(text: str, own_seed: int) -> OwnPlayer:
            bot = OwnBot.tried(text, None, checked_limit(time_limit))
            return stack.enter_context(closing(OwnPlayer(bot, own_seed, None)))

        session = open_session(
            game,
            resume=resume,
            turn=turn,
            tutor=tutor,
            seats=seat or [],
            level=level,
            seed=seed,
            save_to=save,
            force=force,
            inputs_of=lambda games, bots: [*files_of_games(games), *files_of_players(bots)],
            own_bot=own_bot,
        )
        warn_about([session.game], session.levels)
        if not session.run():
            raise typer.Exit(1)

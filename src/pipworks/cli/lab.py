"""`pipworks lab` and `pipworks match`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pipworks.bots import LEVELS
from pipworks.cli.arguments import GameText, warn_about
from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.extras import require_extra


def _file(words: str) -> Any:
    return typer.Option(metavar="FILE", help=words, rich_help_panel="Output")


Games = Annotated[int, typer.Option(min=1, max=10**9, help="How many games to play.")]
Seed = Annotated[int, typer.Option(min=0, max=2**40, help="The same seed gives the same games.")]
Cap = Annotated[
    int, typer.Option(min=1, max=limits.MOVES, help="A game this long counts as unfinished.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Processes to use.", show_default="one a core")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
JsonFile = Annotated[Path | None, _file("Write the findings as JSON.")]
Records = Annotated[Path | None, _file("Write every game, as a .pip record.")]
_PLAYER = "A level, random, or your own bot as FILE.py:NAME or MODULE:NAME."


def lab(
    game: GameText,
    games: Games = 200,
    bot: Annotated[
        str, typer.Option(metavar="LEVEL", help=f"{', '.join(LEVELS)} or random.")
    ] = "expert",
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=A,B", help="Compare these values. Repeatable."),
    ] = None,
    rival: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help="Whom the bot also plays, to weigh skill against luck; or none.",
            show_default="the level below",
        ),
    ] = None,
    seed: Seed = 1,
    turn_cap: Cap = limits.TURN_CAP,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: JsonFile = None,
    csv: Annotated[Path | None, _file("Write the findings as CSV.")] = None,
    html: Annotated[Path | None, _file("Write a report with plots and heat maps.")] = None,
    records: Records = None,
) -> None:
    """Playtest a game: the computer plays itself, and variants are compared."""
    require_extra("lab", "scipy", "matplotlib")
    from pipworks.lab.players import RANDOM, level_or_random
    from pipworks.lab.playtest import LADDER, Playtest, variants_of
    from pipworks.lab.runs import RunOptions, run_playtest

    level = level_or_random(bot)
    below = None if level == RANDOM else LADDER[LADDER.index(level) - 1]
    other = below if rival is None else None if rival.lower() == "none" else level_or_random(rival)
    if other == level:
        raise ParseError("--rival must be another level than --bot")
    if other or level != RANDOM:
        _check_games_of_bots(games)
    playtest = Playtest(
        variants_of(game, vary or []), games, level, other, seed, turn_cap, bool(records)
    )
    warn_about(*playtest.variants)
    files = {"json": json, "csv": csv, "html": html, "records": records}
    run_playtest(playtest, RunOptions(workers, scheduler, files))


def match(
    game: GameText,
    first: Annotated[str, typer.Argument(metavar="FIRST", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="SECOND", help="The same.")],
    games: Games = 200,
    seconds: Annotated[float | None, typer.Option(help="The time for a move.")] = None,
    seed: Seed = 1,
    turn_cap: Cap = limits.TURN_CAP,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: JsonFile = None,
    records: Records = None,
) -> None:
    """Set two players against each other, and give the first one's score and Elo."""
    require_extra("lab", "scipy")
    from pipworks.bots.arguments import checked_seconds
    from pipworks.games import load
    from pipworks.lab.match import Match
    from pipworks.lab.players import Entrant
    from pipworks.lab.runs import RunOptions, run_match

    _check_games_of_bots(games)
    one, other = (Entrant.named(text, checked_seconds(seconds)) for text in (first, second))
    contest = Match(load(game), one, other, games, seed, turn_cap, bool(records))
    warn_about(contest.game)
    run_match(contest, RunOptions(workers, scheduler, {"json": json, "records": records}))


def _check_games_of_bots(games: int) -> None:
    from pipworks.lab.playtest import GAMES_A_SEED

    if games > GAMES_A_SEED:
        raise LimitError(f"bots play at most {GAMES_A_SEED:,} games for one seed")

"""`pipworks lab`, `match` and `league`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipworks.cli.arguments import (
    GAME_HELP,
    PLAYER_HELP,
    GameText,
    Seconds,
    TimeLimit,
    fail_for,
    warn,
    warn_about,
)
from pipworks.cli.outputs import Force, files_among, files_of_games, files_of_players
from pipworks.core import limits
from pipworks.core.errors import ParseError
from pipworks.core.extras import require_extra
from pipworks.core.outputs import require_free
from pipworks.core.text import compact, quoted

if TYPE_CHECKING:
    from pipworks.lab.running.players import Entrant
    from pipworks.lab.running.runs import Run


def _file(words: str) -> Any:
    return typer.Option(metavar="FILE", help=words, rich_help_panel="Output")


Games = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many games to play.")]
Seed = Annotated[
    int, typer.Option(min=0, max=2**40, metavar="N", help="The same seed gives the same games.")
]
Cap = Annotated[
    int,
    typer.Option(
        min=1, max=limits.MOVES, metavar="TURNS", help="A game this long counts as unfinished."
    ),
]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, metavar="N", help="Processes to use.", show_default="one a core"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
StartText = Annotated[str | None, typer.Option(metavar="TEXT", help="Start from this position.")]
Opening = Annotated[
    int | None,
    typer.Option(
        min=0,
        metavar="TURNS",
        help="Random turns that begin each game, so that games differ.",
        show_default="2 or none",
    ),
]
JsonFile = Annotated[Path | None, _file("Write the findings as JSON.")]
Records = Annotated[Path | None, _file("Write every game, as a .pip record.")]


def lab(
    game: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help=f"{GAME_HELP} Several are compared."),
    ],
    games: Games = 200,
    bot: Annotated[str, typer.Option(metavar="PLAYER", help=PLAYER_HELP)] = "expert",
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=A,B", help="Compare these values. Repeatable."),
    ] = None,
    rank: Annotated[
        str,
        typer.Option(
            metavar="MEASURE", help="What variants are ranked by, as in draws or median_turns=60."
        ),
    ] = "light_share",
    rival: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER",
            help="Whom the bot also plays, to weigh skill against luck; or none.",
            show_default="the named level below",
        ),
    ] = None,
    time_limit: TimeLimit = limits.THINKING_SECONDS,
    position: StartText = None,
    opening: Opening = None,
    seed: Seed = 1,
    turn_cap: Cap = limits.TURN_CAP,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: JsonFile = None,
    csv: Annotated[Path | None, _file("Write the findings as CSV.")] = None,
    html: Annotated[Path | None, _file("Write a report with plots and heat maps.")] = None,
    records: Records = None,
    force: Force = False,
) -> None:
    """Playtest a game: the computer plays itself, and variants are compared."""
    require_extra("lab", "scipy", "matplotlib")
    from pipworks.lab import jobs
    from pipworks.lab.reporting import tables

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    varied = _values_to_vary(vary or [])
    boards = files_among(value for values in varied.values() for value in values)
    inputs = [*files_of_games(game), *boards, *files_of_players([bot, rival])]
    require_free([json, csv, html, records], inputs, force=force)
    job = jobs.playtest(game, varied, settings, bot, rival, rank)
    warn_about(job.variants, [job.bot, job.rival or job.bot])
    found = _run(job, workers, scheduler, force, json=json, csv=csv, html=html, records=records)
    tables.summarise(job, found)


def match(
    game: GameText,
    first: Annotated[str, typer.Argument(metavar="FIRST", help=PLAYER_HELP)],
    second: Annotated[str, typer.Argument(metavar="SECOND", help="The same.")],
    games: Games = 200,
    seconds: Seconds = None,
    time_limit: TimeLimit = limits.THINKING_SECONDS,
    position: StartText = None,
    opening: Opening = None,
    seed: Seed = 1,
    turn_cap: Cap = limits.TURN_CAP,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: JsonFile = None,
    records: Records = None,
    force: Force = False,
) -> None:
    """Set two players against each other, and give the first one's score and Elo."""
    require_extra("lab", "scipy")
    from pipworks.lab import jobs
    from pipworks.lab.matches.match import in_words

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    inputs = [*files_of_games([game]), *files_of_players([first, second])]
    require_free([json, records], inputs, force=force)
    job = jobs.match(game, first, second, settings, seconds)
    warn_about([job.game], [job.first.name, job.second.name])
    _warn_if_too_tight((job.first, job.second))
    print(in_words(_run(job, workers, scheduler, force, json=json, records=records)))


def league(
    game: GameText,
    players: Annotated[list[str], typer.Argument(metavar="PLAYER...", help=PLAYER_HELP)],
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many games each two players play.")
    ] = 20,
    seconds: Seconds = None,
    time_limit: TimeLimit = limits.THINKING_SECONDS,
    position: StartText = None,
    opening: Opening = None,
    seed: Seed = 1,
    turn_cap: Cap = limits.TURN_CAP,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: JsonFile = None,
    records: Records = None,
    force: Force = False,
) -> None:
    """Play a round robin, and give each player's rating."""
    require_extra("lab", "scipy")
    from pipworks.lab import jobs
    from pipworks.lab.matches.league import in_words

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    inputs = [*files_of_games([game]), *files_of_players(players)]
    require_free([json, records], inputs, force=force)
    job = jobs.league(game, players, settings, seconds)
    warn_about([job.game], [each.name for each in job.entrants])
    _warn_if_too_tight(job.entrants)
    warn(f"left out, as {fault}" for fault in job.left_out)
    found = _run(job, workers, scheduler, force, json=json, records=records)
    print(in_words(found))
    fail_for(found["left_out"])


def _warn_if_too_tight(entrants: Iterable["Entrant"]) -> None:
    if any(each.own and (each.seconds or 0) >= each.own.time_limit for each in entrants):
        warn(["a bot that uses all of --seconds will forfeit, unless --time-limit is longer"])


def _values_to_vary(texts: list[str]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for text in texts:
        name, equals, listed = text.partition("=")
        if not equals or not listed.strip():
            raise ParseError(f"--vary takes OPTION=VALUE,VALUE and not {quoted(text)}")
        key = compact(name).replace("-", "_")
        values.setdefault(key, []).extend(value.strip() for value in listed.split(","))
    return values


def _run(
    job: "Run", workers: int | None, scheduler: str | None, force: bool, **files: Path | None
) -> dict[str, Any]:
    from pipworks.lab.running.progress import showing_progress
    from pipworks.lab.running.runs import run

    with showing_progress(job.games) as show:
        return run(job, workers, scheduler, files, show, force=force)

"""A whole run, from its journal to its files."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from pipworks.core.errors import FileError, PipworksError
from pipworks.core.files import as_path, write_text
from pipworks.core.processes import usable_cores
from pipworks.core.text import counted, printable
from pipworks.lab import executors, match, tables
from pipworks.lab.findings import Json, findings
from pipworks.lab.journal import Journal
from pipworks.lab.match import Match
from pipworks.lab.playtest import Playtest

_LINES_OF_PROGRESS = 10


class InterruptedRunError(PipworksError):
    pass


@dataclass(frozen=True)
class RunOptions:
    """Where a run is played and written, which makes no difference to its findings."""

    workers: int | None
    scheduler: str | None
    files: Mapping[str, Path | None]
    """By format."""


def run_playtest(playtest: Playtest, options: RunOptions) -> None:
    with _completed(playtest, options) as journal:
        found = findings(playtest, journal.sums)
        if path := options.files["csv"]:
            write_text(path, [tables.as_csv(playtest, found)])
        if path := options.files["html"]:
            from pipworks.lab.report import as_html  # Matplotlib is slow to load.

            write_text(path, [as_html(playtest, found)])
        _write(found, journal, options)
    tables.summarise(playtest, found)


def run_match(contest: Match, options: RunOptions) -> None:
    with _completed(contest, options) as journal:
        found = contest.findings(journal.sums)
        _write(found, journal, options)
    print("\n".join(map(printable, match.in_words(found).split("\n"))))


def _write(found: Json, journal: Journal, options: RunOptions) -> None:
    if path := options.files["json"]:
        write_text(path, [json.dumps(found, indent=1), "\n"])
    if path := options.files["records"]:
        write_text(path, journal.records())


@contextmanager
def _completed(job: Playtest | Match, options: RunOptions) -> Iterator[Journal]:
    """The journal is kept until the files are written, so a failure there replays no game."""
    _check_files([as_path(path) for path in options.files.values() if path])
    with closing(Journal(job)) as journal:
        if journal.games:
            print(f"Going on from {counted(journal.games, 'finished game')}.", file=sys.stderr)
        try:
            with _progress(job.games) as show:
                executors.run(
                    job, journal, options.workers or usable_cores(), options.scheduler, show
                )
        except KeyboardInterrupt:
            done = counted(journal.games, "game")
            raise InterruptedRunError(f"stopped after {done}: the same command goes on") from None
        yield journal
        journal.discard()


def _check_files(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir() or not path.absolute().parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "its folder does not exist"
            raise FileError(f"cannot write {path}: {cause}")
        if sum(other.resolve() == path.resolve() for other in paths) > 1:
            raise FileError(f"{path} is named for two outputs")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    if console.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task("Playing", total=games)
            yield lambda done: bar.update(task, completed=done)
        return
    told = 0

    def tell(done: int) -> None:
        nonlocal told
        if done * _LINES_OF_PROGRESS // games > told:
            told = done * _LINES_OF_PROGRESS // games
            print(f"{done:,} of {games:,} games", file=sys.stderr, flush=True)

    yield tell

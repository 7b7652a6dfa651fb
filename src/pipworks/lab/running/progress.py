"""Telling a terminal how far a run has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from pipworks.core.errors import PipworksError
from pipworks.core.text import counted, printable
from pipworks.lab.own_bots.incidents import news
from pipworks.lab.running.journal import Journal

_LINES = 10


class InterruptedRunError(PipworksError):
    pass


@contextmanager
def showing_progress(games: int) -> Iterator[Callable[[Journal], None]]:
    """It is first shown the journal as an earlier run left it.

    Each bot's first forfeit and overrun are told at once, in case the run is not worth waiting for.
    """
    done: int | None = None
    heard, told = 0, set[tuple[str, str]]()

    def show(journal: Journal) -> None:
        nonlocal done, heard
        totals = journal.totals
        if done is None and journal.changed_file:
            name = printable(journal.changed_file)
            print(f"Starting afresh, as {name} has changed since the run stopped.", file=sys.stderr)
        if done is None and totals.games:
            print(f"Going on from {counted(totals.games, 'finished game')}.", file=sys.stderr)
        for incident in totals.incidents[heard:]:
            if (topic := (incident["player"], incident["kind"])) not in told:
                told.add(topic)
                print(f"pipworks: warning: {printable(news(incident))}", file=sys.stderr)
        heard = len(totals.incidents)
        advance(done := totals.games)

    try:
        with _bar_or_lines(games) as advance:
            yield show
    except KeyboardInterrupt:
        finished = counted(done or 0, "game")
        raise InterruptedRunError(f"stopped after {finished}: the same command goes on") from None


@contextmanager
def _bar_or_lines(games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    if console.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(
            *columns, console=console, transient=True, refresh_per_second=4, redirect_stdout=False
        ) as bar:
            task = bar.add_task("Playing", total=games)
            yield lambda done: bar.update(task, completed=done)
        return
    told = 0

    def tell(done: int) -> None:
        nonlocal told
        if done * _LINES // games > told:
            told = done * _LINES // games
            print(f"{done:,} of {games:,} games", file=sys.stderr, flush=True)

    yield tell

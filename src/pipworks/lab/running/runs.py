"""A whole run, from its journal to its files."""

import json
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

from pipworks.bots.arguments import whole_number
from pipworks.core.files import StrPath, as_path
from pipworks.core.outputs import require_free, write_output
from pipworks.core.processes import usable_cores
from pipworks.core.text import listed
from pipworks.lab.matches.league import League
from pipworks.lab.matches.match import Match
from pipworks.lab.own_bots import idle
from pipworks.lab.own_bots.changes import altered_bots
from pipworks.lab.own_bots.player import BotError
from pipworks.lab.playtest.findings import Json, findings
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.reporting import tables
from pipworks.lab.running import executors
from pipworks.lab.running.journal import Journal

Run = Playtest | Match | League
_MOST_WORKERS = 1024


def run(
    job: Run,
    workers: int | None,
    scheduler: str | None,
    files: Mapping[str, StrPath | None],
    show: Callable[[Journal], None] = lambda journal: None,
    *,
    force: bool = True,
) -> Json:
    """Its findings, which do not depend on where it is played. `files` are named by format.

    The journal is kept until the files are written, so a failure there replays no game.
    """
    paths = {kind: as_path(path) for kind, path in files.items() if path}
    inputs = {use.file for each in job.entrants if each.own for use in each.own.files}
    require_free(paths.values(), inputs, force=force)
    size = usable_cores() if workers is None else whole_number(workers, "workers", 1, _MOST_WORKERS)

    def watch(journal: Journal) -> None:
        _require_same_bots(job, journal, is_over=False)
        show(journal)

    with closing(Journal(job)) as journal:
        try:
            executors.run(job, journal, size, scheduler, watch)
        finally:
            idle.close_all()
        _require_same_bots(job, journal, is_over=True)
        if isinstance(job, Playtest):
            found = findings(job, journal.totals)
            _write_reports(job, found, paths, force)
        else:
            found = job.findings(journal.totals)
        if "json" in paths:
            write_output(paths["json"], [json.dumps(found, indent=1), "\n"], force=force)
        if "records" in paths:
            write_output(paths["records"], journal.records(), force=force)
        journal.discard()
    return found


def _require_same_bots(job: Run, journal: Journal, *, is_over: bool) -> None:
    """A league can do without those that have changed, so long as two players are left."""
    altered = altered_bots(journal.totals.files, is_over=is_over)
    if altered and not (isinstance(job, League) and len(job.entrants) - len(altered) > 1):
        journal.discard()
        raise BotError(listed(altered.values()))


def _write_reports(playtest: Playtest, found: Json, paths: Mapping[str, Path], force: bool) -> None:
    if "csv" in paths:
        write_output(paths["csv"], [tables.as_csv(playtest, found)], force=force)
    if "html" in paths:
        from pipworks.lab.reporting.report import as_html  # Matplotlib is slow to load.

        write_output(paths["html"], [as_html(playtest, found)], force=force)

"""A whole run, from its journal to its files."""

import json
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

from pipworks.bots.arguments import whole_number
from pipworks.core.errors import FileError
from pipworks.core.files import StrPath, as_path, write_text
from pipworks.core.processes import usable_cores
from pipworks.lab import executors, tables
from pipworks.lab.findings import Json, findings
from pipworks.lab.journal import Journal, Totals
from pipworks.lab.league import League
from pipworks.lab.match import Match
from pipworks.lab.own_bots import idle
from pipworks.lab.playtest import Playtest

Run = Playtest | Match | League
_MOST_WORKERS = 1024


def run(
    job: Run,
    workers: int | None,
    scheduler: str | None,
    files: Mapping[str, StrPath | None],
    show: Callable[[Totals], None] = lambda totals: None,
) -> Json:
    """Its findings, which do not depend on where it is played. `files` are named by format.

    The journal is kept until the files are written, so a failure there replays no game.
    """
    paths = {kind: as_path(path) for kind, path in files.items() if path}
    _check_files(list(paths.values()))
    size = usable_cores() if workers is None else whole_number(workers, "workers", 1, _MOST_WORKERS)
    with closing(Journal(job)) as journal:
        try:
            executors.run(job, journal, size, scheduler, show)
        finally:
            idle.close_all()
        if isinstance(job, Playtest):
            found = findings(job, journal.totals)
            _write_reports(job, found, paths)
        else:
            found = job.findings(journal.totals)
        if "json" in paths:
            write_text(paths["json"], [json.dumps(found, indent=1), "\n"])
        if "records" in paths:
            write_text(paths["records"], journal.records())
        journal.discard()
    return found


def _write_reports(playtest: Playtest, found: Json, paths: Mapping[str, Path]) -> None:
    if "csv" in paths:
        write_text(paths["csv"], [tables.as_csv(playtest, found)])
    if "html" in paths:
        from pipworks.lab.report import as_html  # Matplotlib is slow to load.

        write_text(paths["html"], [as_html(playtest, found)])


def _check_files(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir() or not path.absolute().parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "its folder does not exist"
            raise FileError(f"cannot write {path}: {cause}")
        if sum(other.resolve() == path.resolve() for other in paths) > 1:
            raise FileError(f"{path} is named for two outputs")

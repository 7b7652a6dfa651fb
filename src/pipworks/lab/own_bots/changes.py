"""Noticing that a user's bot has changed, so that no run counts two bots as one.

Its own process says what it imports, reads and writes. Compiled libraries open files unseen, so
those that lie beside it are watched too.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pipworks.core.folders import cache_folder, data_folder
from pipworks.core.text import printable
from pipworks.lab.own_bots.files import MISSING, WRITTEN, FileUse, name_of, state_of

_MOST_HASHED_BESIDE, _MOST_BESIDE = 1 << 20, 1000
_CODE = (".py", ".pyc", ".so", ".pyd")
_NOT_DATA = (".py", ".pyc", ".ipynb", ".md", ".log", ".out", ".html", ".pip", "~")


def beside(bot: str, source: str) -> Iterator[FileUse]:
    """What may be data in a bot's folder, and in the folders directly within it."""
    home, ours = Path(source).parent, (cache_folder(), data_folder(), data_folder() / "lab")
    if home.name in ("site-packages", "dist-packages"):
        return
    folders = [home, *(each for each in _listed(home) if each.is_dir() and each not in ours)]
    paths = (each for folder in folders for each in _listed(folder) if _may_be_data(each))
    for path in islice(paths, _MOST_BESIDE):
        yield FileUse(bot, name_of(path), state_of(path, _MOST_HASHED_BESIDE))


def _listed(folder: Path) -> list[Path]:
    try:
        entries = [each for each in folder.iterdir() if not each.name.startswith(".")]
        return sorted(each for each in entries if each.is_file() or each.is_dir())
    except OSError:
        return []


def _may_be_data(path: Path) -> bool:
    """What this command prints is not, whatever file it is sent to."""
    for printed in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(printed)):
                return False
    return path.is_file() and not path.name.lower().endswith(_NOT_DATA)


def changed_since(
    used: Set[FileUse], was_beside: Set[FileUse], tried: Set[FileUse], now_beside: Set[FileUse]
) -> str | None:
    """A file, if any, for which today's bots may differ from those of a stopped run.

    A file that they only write is their log. One that they read as well is their memory if it lies
    beside them, and else a cache.
    """
    written, then = _written(used | tried), {use.file: use.state for use in was_beside}
    read = {(use.file, use.state) for use in used if use.state != WRITTEN}
    known = {file for file, _ in read}
    now = {file: state_of(file) for file in known}
    changed = [
        *(
            file
            for file, state in read
            if state != now[file] and (file not in written or file in then or file.endswith(_CODE))
        ),
        *(use.file for use in tried if use.file not in known and use.file not in written),
        *(
            file
            for _, file, state in now_beside
            if then.get(file, state) != state and file not in written and file not in known
        ),
    ]
    return min(changed, default=None)


def absent(known: Set[FileUse], now_beside: Set[FileUse]) -> set[FileUse]:
    """Files that have come since a run began. A bot that now reads one is no longer the same."""
    then = {use.file for use in known}
    return {use._replace(state=MISSING) for use in now_beside if use.file not in then}


def altered_bots(used: Set[FileUse], *, is_over: bool = True) -> dict[str, str]:
    """Each bot whose code has changed, or data that no bot writes, with the reason in words.

    Which data that is cannot be known until all the games are in.
    """
    written, states = _written(used), defaultdict[tuple[str, str], set[str]](set)
    for bot, file, state in used:
        if state != WRITTEN and (file.endswith(_CODE) or (is_over and file not in written)):
            states[bot, file].add(state)
    return {
        bot: printable(
            f"the bot '{bot}' did not stay the same: "
            + (f"{file} was rewritten" if file in written else f"{file} changed")
            + " during the run"
        )
        for (bot, file), seen in sorted(states.items())
        if len(seen) > 1
    }


def _written(used: Iterable[FileUse]) -> set[str]:
    return {use.file for use in used if use.state == WRITTEN}

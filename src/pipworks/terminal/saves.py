"""Terminal games on disk. A save is an ordinary record with two more tags."""

import os
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from pipworks.core.errors import FileError, ParseError, PipworksError
from pipworks.core.files import make_folder
from pipworks.core.folders import data_folder
from pipworks.core.game import Game
from pipworks.records import Record, read_records, write_records

DICE_TAG = "TerminalDice"
"""The secret that fixes the rolls, so that resuming a game never rolls anew."""


def _folder() -> Path:
    return data_folder() / "saves"


def fresh_path(record: Record) -> Path:
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    names = (f"{record.game.name}-{stamp}-{os.getpid() + extra}.pip" for extra in count())
    return next(_folder() / name for name in names if not os.path.lexists(_folder() / name))


def count_of(game: Game) -> int:
    return len(list(_folder().glob(f"{game.name}-*.pip")))


def require_unused(path: Path) -> Path:
    if os.path.lexists(path):
        raise FileError(f"{path} already exists, and is left alone: choose another name")
    return path


def save(record: Record, path: Path) -> None:
    if path.parent == _folder():
        make_folder(data_folder())
        make_folder(path.parent)
    write_records(record, path)


def only_game(path: Path) -> Record:
    first, *others = islice(read_records(path), 2)
    if others:
        raise ParseError(f"{path} holds several games: put the one to resume in a file of its own")
    return first


def latest_unfinished(game: str | None) -> Path:
    """The newest save that can be played on, of the game with this name or of any."""
    saves = _folder().glob(f"{game or '*'}-*.pip")
    for path in sorted(saves, key=lambda each: each.stat().st_mtime_ns, reverse=True):
        try:
            if only_game(path).result is None:
                return path
        except PipworksError as error:
            raise ParseError(f"the latest save, {path}, cannot be resumed: {error}") from error
    raise FileError(f"there is no unfinished game to resume in {_folder()}")

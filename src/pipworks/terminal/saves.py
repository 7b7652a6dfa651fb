"""Terminal games on disk. A save is an ordinary record with two more tags."""

import os
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from pipworks.core.errors import FileError, ParseError, PipworksError, RecordError
from pipworks.core.files import make_folder
from pipworks.core.folders import data_folder
from pipworks.core.game import Game
from pipworks.core.outputs import ChangedError, rewrite, write_output
from pipworks.records import Record, Step
from pipworks.records.reader import contents_of, readable_bytes, scan_bytes

DICE_TAG = "TerminalDice"
"""The secret that fixes the rolls, so that resuming a game never rolls anew."""


class Save:
    """A game's file, which an editor or another terminal may also write."""

    def __init__(self, path: Path) -> None:
        self.path, self._named = path.absolute(), path
        self._contents: bytes | None = None
        """As last read or written here. `_text` and `_steps` are of the game that they hold."""
        self._text, self._steps = "", tuple[Step, ...]()
        self._is_written = False

    def read(self) -> Record:
        """With any title or sign-off as a comment."""
        record = _only_game(contents := contents_of(self._named), self._named)
        self._remember(contents, record)
        return record

    def begin(self, record: Record, *, force: bool) -> None:
        write_output(self.path, [contents := readable_bytes([record], self.path)], force=force)
        self._remember(contents, record)
        self._is_written = True

    def write(self, record: Record) -> str:
        """Bring it up to date, and say whatever else was done so that nothing is lost."""
        if str(record) == self._text and not (self._is_written and self._has_lost_moves()):
            return ""
        if self.path.parent == _folder():
            make_folder(data_folder())
            make_folder(_folder())
        contents = readable_bytes([record], self.path)
        try:
            kept = rewrite(self.path, self._contents, contents, keeps_old=self._holds_more(record))
        except ChangedError as error:
            names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
            self.path = next(path for path in names if not os.path.lexists(path))
            self._contents, self._text = None, ""
            self.write(record)
            return f"{error}, and is left as it is. This game goes on in {self.path}"
        self._remember(contents, record)
        self._is_written = True
        return f"The save as it was is kept in {kept}" if kept else ""

    def _remember(self, contents: bytes, record: Record) -> None:
        self._contents, self._text, self._steps = contents, str(record), record.steps

    def _holds_more(self, record: Record) -> bool:
        """Whether it was edited by hand, or has notes on moves that have been taken back."""
        steps = record.steps
        is_undone = any(
            step.notes and [step.notes] != [each.notes for each in steps[index : index + 1]]
            for index, step in enumerate(self._steps)
        )
        return is_undone or self._contents != self._text.encode()

    def _has_lost_moves(self) -> bool:
        """As when an editor saves what it opened before they were played."""
        try:
            if not self.path.is_file():
                return not self.path.exists()
            if (contents := contents_of(self.path)) == self._contents:
                return False
            steps = _only_game(contents, self.path).steps[: len(self._steps)]
        except (PipworksError, OSError):
            return True
        return [step.text for step in steps] != [step.text for step in self._steps]


def _folder() -> Path:
    return data_folder() / "saves"


def fresh_path(record: Record) -> Path:
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    names = (f"{record.game.name}-{stamp}-{os.getpid() + extra}.pip" for extra in count())
    return next(_folder() / name for name in names if not os.path.lexists(_folder() / name))


def count_of(game: Game) -> int:
    return len(list(_folder().glob(f"{game.name}-*.pip")))


def _only_game(contents: bytes, path: Path) -> Record:
    first, *others = islice(scan_bytes(contents, keeps_prose=True), 2)
    if isinstance(first, RecordError):
        raise first
    if others:
        raise ParseError(f"{path} holds several games: put the one to resume in a file of its own")
    return first


def latest_unfinished(game: str | None) -> Path:
    """The newest save that can be played on, of the game with this name or of any."""
    saves = _folder().glob(f"{game or '*'}-*.pip")
    for path in sorted(saves, key=lambda each: each.stat().st_mtime_ns, reverse=True):
        try:
            if Save(path).read().result is None:
                return path
        except PipworksError as error:
            raise ParseError(f"the latest save, {path}, cannot be resumed: {error}") from error
    raise FileError(f"there is no unfinished game to resume in {_folder()}")

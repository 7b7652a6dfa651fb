"""A run's finished shards on the disk, so that the same command goes on where it was stopped."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from pipworks.core.errors import FileError
from pipworks.core.files import failing_clearly, make_folder
from pipworks.core.folders import data_folder
from pipworks.core.text import counted, printable
from pipworks.core.version import VERSION
from pipworks.lab.own_bots import changes
from pipworks.lab.own_bots.files import FileUse
from pipworks.lab.own_bots.incidents import Incident
from pipworks.lab.running.players import Entrant


@dataclass(frozen=True)
class Shard:
    """What a few games came to. Sums are whole numbers, so their order makes no difference."""

    number: int
    games: int
    sums: list[int]
    records: str
    counts: Mapping[str, int] = field(default_factory=dict)
    """Sums by name, for those of which most are 0."""
    incidents: list[Incident] = field(default_factory=list)
    files: Sequence[FileUse] = ()


@dataclass
class Totals:
    """Shards added up."""

    games: int = 0
    sums: list[int] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    incidents: list[Incident] = field(default_factory=list)
    files: set[FileUse] = field(default_factory=set)

    def add(self, shard: Shard) -> None:
        self.games += shard.games
        pairs = zip(self.sums or [0] * len(shard.sums), shard.sums, strict=True)
        self.sums = [total + more for total, more in pairs]
        self.counts.update(shard.counts)
        self.incidents += shard.incidents
        self.files.update(FileUse(*each) for each in shard.files)


class Job(Protocol):
    @property
    def shards(self) -> int: ...

    @property
    def fingerprint(self) -> str:
        """All that the shards' results depend on, but for the files of users' bots."""

    @property
    def entrants(self) -> Sequence[Entrant]: ...

    def play(self, number: int) -> Shard: ...


class Journal:
    """Each line is a shard, or else the state of the bots' files when the command was given."""

    def __init__(self, job: Job) -> None:
        digest = hashlib.sha256(f"{VERSION} {job.fingerprint}".encode()).hexdigest()
        self._path, self._shards = data_folder() / "lab" / f"{digest[:24]}.jsonl", job.shards
        bots = [entrant.own for entrant in job.entrants if entrant.own]
        tried = {use for bot in bots for use in bot.files}
        beside = {use for bot in bots if bot.source for use in changes.beside(bot.text, bot.source)}
        make_folder(self._path.parent)
        was_beside = self._open()
        self.changed_file: str | None = None
        """The one for whose sake the games of a stopped run were dropped."""
        if self.totals.games:
            self.changed_file = changes.changed_since(self.totals.files, was_beside, tried, beside)
        if self.changed_file or not self.totals.games:
            self.discard()
            self._open()
            self._write({"tried": sorted(tried), "beside": sorted(beside)})
        else:
            self.totals.files |= changes.absent(was_beside | self.totals.files, beside)
        self.totals.files |= tried

    def _open(self) -> set[FileUse]:
        """Recall all that it holds, and give the files that lay beside the bots."""
        self._places: dict[int, int] = {}
        self.totals, beside = Totals(), set[FileUse]()
        with failing_clearly("write", self._path):
            self._file = self._path.open("ab+")
            self._file.seek(0)
            while line := self._file.readline():
                digest, _, text = line.strip().partition(b" ")
                if digest != self._digest(text):  # A kill cut it short, or it has changed since.
                    continue
                if "beside" in (entry := json.loads(text)):
                    self.totals.files.update(FileUse(*each) for each in entry["tried"])
                    beside.update(FileUse(*each) for each in entry["beside"])
                else:
                    self._count(Shard(**entry), self._file.tell() - len(line))
        return beside

    def _digest(self, text: bytes) -> bytes:
        return hashlib.sha256(self._path.name.encode() + text).hexdigest()[:16].encode()

    def _count(self, shard: Shard, place: int) -> None:
        if shard.number not in self._places:
            self._places[shard.number] = place
            self.totals.add(shard)

    def missing(self) -> Iterator[int]:
        return (number for number in range(self._shards) if number not in self._places)

    def add(self, shard: Shard) -> None:
        self._count(shard, self._write(vars(shard)))

    def _write(self, entry: Mapping[str, Any]) -> int:
        """Gives the place where its line begins."""
        text = json.dumps(entry, separators=(",", ":")).encode()
        line = self._digest(text) + b" " + text
        try:
            self._file.write(b"\n" + line + b"\n")  # Even after half a line, this starts its own.
            self._file.flush()
        except OSError as error:
            self.close()
            kept = f". The same command goes on from {counted(self.totals.games, 'finished game')}"
            cause = f"{error.strerror}{kept if self.totals.games else ''}"
            raise FileError(printable(f"cannot write {self._path}: {cause}")) from error
        return self._file.tell() - len(line) - 1

    def records(self) -> Iterator[str]:
        """In the order of the games' numbers."""
        for number in range(self._shards):
            self._file.seek(self._places[number])
            yield json.loads(self._file.readline().partition(b" ")[2])["records"]

    def close(self) -> None:
        with suppress(OSError):  # It would try again to write what a full disk has refused.
            self._file.close()
        if not self.totals.games:
            self._path.unlink(missing_ok=True)

    def discard(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)

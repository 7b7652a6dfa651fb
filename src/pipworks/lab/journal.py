"""A run's finished shards on the disk, so that the same command goes on where it was stopped."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from pipworks.core.files import failing_clearly, make_folder
from pipworks.core.folders import data_folder
from pipworks.core.version import VERSION
from pipworks.lab.incidents import Incident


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


@dataclass
class Totals:
    """Shards added up."""

    games: int = 0
    sums: list[int] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    incidents: list[Incident] = field(default_factory=list)

    def add(self, shard: Shard) -> None:
        self.games += shard.games
        pairs = zip(self.sums or [0] * len(shard.sums), shard.sums, strict=True)
        self.sums = [total + more for total, more in pairs]
        self.counts.update(shard.counts)
        self.incidents += shard.incidents


class Job(Protocol):
    @property
    def shards(self) -> int: ...

    @property
    def fingerprint(self) -> str:
        """All that the shards' results depend on."""

    def play(self, number: int) -> Shard: ...


class Journal:
    def __init__(self, job: Job) -> None:
        digest = hashlib.sha256(f"{VERSION} {job.fingerprint}".encode()).hexdigest()
        self._path, self._shards = data_folder() / "lab" / f"{digest[:24]}.jsonl", job.shards
        self._places: dict[int, int] = {}
        self.totals = Totals()
        make_folder(self._path.parent)
        with failing_clearly("write", self._path):
            self._file = self._path.open("ab+")
            self._file.seek(0)
            while line := self._file.readline():
                self._recall(line, self._file.tell() - len(line))

    def _recall(self, line: bytes, place: int) -> None:
        """A line that a kill cut short, or that has changed since, is left to be played again."""
        digest, _, text = line.strip().partition(b" ")
        if digest == self._digest(text):
            self._count(Shard(**json.loads(text)), place)

    def _digest(self, text: bytes) -> bytes:
        return hashlib.sha256(self._path.name.encode() + text).hexdigest()[:16].encode()

    def _count(self, shard: Shard, place: int) -> None:
        if shard.number not in self._places:
            self._places[shard.number] = place
            self.totals.add(shard)

    def missing(self) -> Iterator[int]:
        return (number for number in range(self._shards) if number not in self._places)

    def add(self, shard: Shard) -> None:
        text = json.dumps(vars(shard), separators=(",", ":")).encode()
        line = self._digest(text) + b" " + text
        with failing_clearly("write", self._path):
            self._file.write(b"\n" + line + b"\n")  # Even after half a line, this starts its own.
            self._file.flush()
            self._count(shard, self._file.tell() - len(line) - 1)

    def records(self) -> Iterator[str]:
        """In the order of the games' numbers."""
        for number in range(self._shards):
            self._file.seek(self._places[number])
            yield json.loads(self._file.readline().partition(b" ")[2])["records"]

    def close(self) -> None:
        self._file.close()
        if not self.totals.games:
            self.discard()

    def discard(self) -> None:
        self._file.close()
        self._path.unlink(missing_ok=True)

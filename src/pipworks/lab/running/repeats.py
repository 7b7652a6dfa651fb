"""Games that repeat an earlier one move for move. They count in a figure, but add no certainty.

A shard counts each of its games under a digest. Games are compared only within a *group*, such as
one variant's or one pairing's.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping

from pipworks.records import Record

DECIDED, DRAWN, UNFINISHED = ENDINGS = ("decided", "drawn", "unfinished")
FINISHED = (DECIDED, DRAWN)
_LINE = "line"


def line_key(group: object, ending: str, steps: bytes) -> str:
    return f"{_LINE} {group} {ending} {hashlib.sha256(steps).hexdigest()[:16]}"


def lines(group: object, records: Iterable[Record]) -> Counter[str]:
    return Counter(
        line_key(group, ending_of(record), " ".join(step.text for step in record.steps).encode())
        for record in records
    )


def ending_of(record: Record) -> str:
    if not record.result:
        return UNFINISHED
    return DECIDED if record.result.winner else DRAWN


class Repeats:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._repeats = Counter[tuple[str, str]]()
        for key, times in counts.items():
            if times > 1 and key.startswith(_LINE):
                _, group, ending, _ = key.split()
                self._repeats[group, ending] += times - 1

    def among(self, group: object, endings: Iterable[str] = ENDINGS) -> int:
        return sum(self._repeats[str(group), ending] for ending in endings)

    def distinct_share(self, games: int, group: object, endings: Iterable[str] = ENDINGS) -> float:
        """Of the `games` that the group has with those endings."""
        return 1 - self.among(group, endings) / games if games else 1

"""The versions of one game that browsers hold, and which of them are worth keeping.

A version goes only if another holds all that it does. That depends on the versions alone, so
merging gives the same in any order and any number of times.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pipworks.core import dice
from pipworks.core.serialization import to_json
from pipworks.play.history import ID_TAG
from pipworks.records import Record, Step
from pipworks.records.record import TERMINATION
from pipworks.site.worker.particulars import Particulars

DICE_TAGS = (dice.COMMITMENT_TAG, dice.RANDOMNESS_TAG, dice.SECRET_TAG)

Fact = tuple[str, str]
"""The key of a step, and something that a record says there."""


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def key_after(key: str, position: str) -> str:
    """A step's key stands for the whole line that leads to it. The start follows the game."""
    return digest(f"{key} {position}")


@dataclass(frozen=True, eq=False)
class Version:
    record: Record
    """Its `Id` tag names the game."""
    particulars: Particulars

    @cached_property
    def keys(self) -> list[str]:
        """Of the start, and of each step."""
        keys = [str(self.record.game)]
        for position in self.record.positions:
            keys.append(key_after(keys[-1], str(position)))
        return keys[1:]

    @property
    def game(self) -> tuple[str, str]:
        """What the versions of one game have in common."""
        return self.record.tags[ID_TAG], self.keys[0]

    @cached_property
    def ending(self) -> str:
        """The key of where it stands, with its result."""
        result = self.record.result or self.record.tags.get(TERMINATION)
        return key_after(self.keys[-1], str(result)) if result else self.keys[-1]

    @cached_property
    def text(self) -> str:
        return str(self.record)

    def holds(self, other: "Version") -> bool:
        """Whether it has all the other's steps, remarks and tags, or has taken those steps back."""
        facts = other._facts
        if side := other.particulars.side:
            if not (self.particulars.side and self.particulars.side.team == side.team):
                return False
            facts -= other._tags  # The date and the names differ from one browser to the next.
        ours, theirs = self.particulars.undone, other.particulars.undone
        return ours[: len(theirs)] == theirs and all(
            fact in self._facts or fact[0] in self._undone for fact in facts
        )

    @cached_property
    def _tags(self) -> frozenset[Fact]:
        tags, passing = self.record.tags.items(), (*DICE_TAGS, TERMINATION)
        return frozenset((self.keys[0], f"[{k} {v}]") for k, v in tags if k not in passing)

    @cached_property
    def _undone(self) -> frozenset[str]:
        return frozenset(self.particulars.undone)

    @cached_property
    def _facts(self) -> frozenset[Fact]:
        record, (start, *keys) = self.record, self.keys
        facts = {(key, "") for key in (*self.keys, self.ending)} | self._tags
        facts |= {(start, word) for word in record.introduction.split()}
        for key, step in zip(keys, record.steps, strict=True):
            facts |= {(key, said) for said in _said_of(step)}
        return frozenset(facts)

    @cached_property
    def _rank(self) -> tuple[object, ...]:
        """Between two that hold each other. If both say as much, the first played wins."""
        known = replace(self.particulars, setup=None)
        first = -(known.played_at or float("inf"))
        return len(self.keys), len(self.text), first, known.is_unaided, self.text, to_json(known)

    def _outdoes(self, other: "Version") -> bool:
        return self.holds(other) and (not other.holds(self) or self._rank > other._rank)


def _said_of(step: Step, within: str = "") -> Iterator[str]:
    yield from (within + word for word in step.comment.split())
    for line in step.variations:
        place = within
        for each in line:
            yield (place := f"({key_after(place, each.text)}) ")
            yield from _said_of(each, place)


def merged(versions: Sequence[Version]) -> list[Version]:
    """Those that no other holds, each with the table's set-up if any of them knows it."""
    setups = (each.particulars.setup for each in versions)
    setup = min(filter(None, setups), key=to_json, default=None)
    return [
        each
        if each.particulars.setup == setup
        else Version(each.record, replace(each.particulars, setup=setup))
        for each in _furthest({each._rank: each for each in versions}.values())
    ]


def _furthest(versions: Iterable[Version]) -> list[Version]:
    ranked = sorted(versions, key=lambda each: each._rank, reverse=True)
    reaching = defaultdict(list)
    for each in ranked:
        for key in {*each.keys, each.ending, *each.particulars.undone}:
            reaching[key].append(each)
    return [one for one in ranked if not any(each._outdoes(one) for each in reaching[one.ending])]

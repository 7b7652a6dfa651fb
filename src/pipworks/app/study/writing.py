"""A game of the analysis board, as the text of its record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pipworks.app.arguments import MANY, Count, Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.views.position import Outcome
from pipworks.core import limits
from pipworks.core.errors import ParseError
from pipworks.games import load_written
from pipworks.records import Record
from pipworks.records.record import DRAW, too_deep


@dataclass(frozen=True)
class StudyStep:
    """A `StudyNode`, less all that follows from the rules."""

    text: Notation
    parent: Count
    marks: Sequence[str] = ()
    preface: str = ""
    comment: str = ""
    afterword: str = ""
    after_move: Count = 0
    overruled: Outcome | None = None
    """A result that was stated here, and that the main line now contradicts."""


@operation("board/write", Queue.HINTS)
def write_study(
    game: Notation,
    start: Notation | None,
    steps: Annotated[Sequence[StudyStep], MANY],
    tags: Annotated[Mapping[str, str], MANY],
    stoppage: Outcome | None,
) -> str:
    """`steps` begins with the root. Of a step's children the first continues its line."""
    if not steps or not all(step.parent < n for n, step in enumerate(steps) if n):
        raise ParseError("a study's steps begin with its start, and each comes after its parent")
    rules = load_written(game)
    record = Record(rules.parse(start) if start else rules)
    record.tags.update(tags)
    tree = _Tree(steps)
    _annotate(record, steps[0])
    for first in tree.children[0][:1]:
        tree.add_line(record, first)
    if stoppage and not record.result:
        record.stop(stoppage.winner, stoppage.reason)
    return str(record)


class _Tree:
    def __init__(self, steps: Sequence[StudyStep]) -> None:
        self._steps = steps
        self.children: list[list[int]] = [[] for _ in steps]
        for index, step in enumerate(steps[1:], 1):
            self.children[step.parent].append(index)

    def add_line(self, record: Record, at: int | None, depth: int = 0) -> None:
        if depth > limits.VARIATION_DEPTH:
            raise too_deep()
        rerolls: list[int] = []
        while at is not None:
            step, following = self._steps[at], next(iter(self.children[at]), None)
            is_roll = bool(record.position.rolls())
            record.comment(step.preface)
            (record.roll if is_roll else record.play)(step.text)
            _annotate(record, step)
            main, *others = self.children[step.parent]
            if main == at:
                record.comment(step.afterword)
                waits = is_roll and following is not None
                late = [each for each in others if waits and self._steps[each].after_move]
                self._add_variations(record, sorted({*others} - {*late}), rerolls, depth)
                rerolls = late
            at = following

    def _add_variations(
        self, record: Record, own: list[int], rerolls: list[int], depth: int
    ) -> None:
        firsts = [(first, False) for first in own]
        for first in rerolls:
            firsts.insert(self._steps[first].after_move - 1, (first, True))
        for first, with_roll in firsts:
            line = record.variation(with_roll=with_roll)
            self.add_line(line, first, depth + 1)
            record.add_variation(line)
            record.comment(self._steps[first].afterword)


def _annotate(record: Record, step: StudyStep) -> None:
    for mark in step.marks:
        record.mark(mark)
    record.comment(step.comment)
    if result := step.overruled:
        record.comment(f"The game's result: {result.winner or DRAW} ({result.reason}).")

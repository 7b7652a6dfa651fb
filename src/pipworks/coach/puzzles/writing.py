"""A puzzle as an ordinary record, which the analysis board and `pipworks replay` can open."""

from collections.abc import Sequence

from pipworks.coach.puzzles.explaining import task_of
from pipworks.coach.puzzles.puzzle import Line, Puzzle
from pipworks.records import Record


def record_of(puzzle: Puzzle) -> Record:
    """The solution is its main line, and the alternatives are variations."""
    record = Record(puzzle.position)
    record.tags |= {"Rating": str(puzzle.rating), "Themes": " ".join(puzzle.themes)}
    record.comment(task_of(puzzle))
    _write(record, [puzzle.solution, *puzzle.alternatives])
    return record


def _write(record: Record, lines: Sequence[Line]) -> None:
    branches: dict[str, list[Line]] = {}
    for line in filter(None, lines):
        branches.setdefault(line[0], []).append(line)
    if not branches:
        return
    main, *others = branches.values()
    record.play(main[0][0])
    for other in others:
        variation = record.variation()
        _write(variation, other)
        record.add_variation(variation)
    _write(record, [line[1:] for line in main])

"""A lesson, with every legal move judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.core.contracts.teaching import Lesson
from pipworks.core.game import Game


@dataclass(frozen=True)
class Verdict:
    is_solved: bool
    words: str
    positions: Sequence[str]
    """Those that earn it. Moves would not do, since a typed path may not be the listed one."""


@dataclass(frozen=True)
class LessonView:
    title: str
    teaching: str
    task: str
    position: str
    solution: str
    verdicts: Sequence[Verdict]


def view_of_lesson(game: Game, lesson: Lesson) -> LessonView:
    start = game.parse(lesson.position)
    reached: dict[tuple[bool, str], list[str]] = {}
    for after in map(start.play, start.moves()):
        reached.setdefault((bool(lesson.goal(after)), lesson.verdict(after)), []).append(str(after))
    verdicts = [Verdict(*judged, positions) for judged, positions in reached.items()]
    teaching, solution = game._in_force(lesson.teaching), str(lesson.solutions(start)[0])
    return LessonView(lesson.title, teaching, lesson.task, str(start), solution, verdicts)

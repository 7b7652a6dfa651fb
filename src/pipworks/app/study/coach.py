"""What a page may ask the coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pipworks.app.arguments import MANY, Bounds, Count, Notation
from pipworks.app.operations import Queue, operation
from pipworks.coach.annotation import annotated
from pipworks.coach.findings import Finding
from pipworks.coach.hints import hints
from pipworks.coach.review import judge, review_steps
from pipworks.coach.summary import ReviewSummary, summarise
from pipworks.core.errors import ParseError
from pipworks.games import kit_of, load_written
from pipworks.records import parse_records

Findings = Annotated[Sequence[Finding], MANY]


@dataclass(frozen=True)
class ToldHint:
    move: str
    chance: float
    text: str
    why: str
    line: Sequence[str]


@operation("coach/hints", Queue.HINTS, needs_engine=True)
def told_hints(game: Notation, position: Notation) -> list[ToldHint]:
    before = load_written(game).parse(position)
    narrate = kit_of(before.game).narration.narrate
    return [
        ToldHint(str(hint.move), hint.chance, narrate(before, hint.move), hint.why, hint.line)
        for hint in hints(before)
    ]


@operation("coach/review", Queue.BACKGROUND, needs_engine=True)
def reviewed_steps(
    game: Notation,
    position: Notation,
    steps: Sequence[Notation] = (),
    moves_before: Count = 0,
    light_chance: Annotated[float, Bounds(ge=0, le=1)] | None = None,
) -> list[Finding]:
    """A stretch of a review. `light_chance` is where the stretch before it ended."""
    turns = review_steps(load_written(game).parse(position), steps, light_chance)
    return [Finding.of(turn, moves_before) for turn in turns]


@operation("coach/judge", Queue.HINTS, needs_engine=True)
def judged_move(game: Notation, position: Notation, move: Notation) -> Finding:
    before = load_written(game).parse(position)
    return Finding.of(judge(before, kit_of(before.game).notation.parse_move(move)))


@operation("coach/summary", Queue.HINTS)
def summary_of(game: Notation, findings: Findings, seats: Notation = "") -> ReviewSummary:
    return summarise(load_written(game), _checked(findings), seats)


@operation("coach/annotate", Queue.HINTS)
def annotated_text(record: str, findings: Findings) -> str:
    return str(annotated(next(parse_records(record)), _checked(findings)))


def _checked(findings: Findings) -> Findings:
    for each in findings:
        chances = (each.light_chance_before, each.light_chance, each.loss, each.luck)
        if not all(-1 <= chance <= 1 for chance in chances):
            raise ParseError("findings: a chance lies between 0 and 1")
    return findings

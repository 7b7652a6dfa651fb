"""What a page may ask the coach. Each question takes its JSON as keyword arguments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pipworks.coach.annotation import annotated
from pipworks.coach.findings import Finding
from pipworks.coach.hints import hints
from pipworks.coach.review import judge, review_steps
from pipworks.coach.summary import ReviewSummary, summarise
from pipworks.games import kit_of, load_written
from pipworks.records import parse_records

Findings = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class ToldHint:
    move: str
    chance: float
    text: str
    why: str
    line: Sequence[str]


def told_hints(game: str, position: str) -> list[ToldHint]:
    before = load_written(game).parse(position)
    narrate = kit_of(before.game).narration.narrate
    return [
        ToldHint(str(hint.move), hint.chance, narrate(before, hint.move), hint.why, hint.line)
        for hint in hints(before)
    ]


def reviewed_steps(
    game: str,
    position: str,
    steps: Sequence[str],
    moves_before: int = 0,
    light_chance: float | None = None,
) -> list[Finding]:
    """A stretch of a review. `light_chance` is where the stretch before it ended."""
    turns = review_steps(load_written(game).parse(position), steps, light_chance)
    return [Finding.of(turn, moves_before) for turn in turns]


def judged_move(game: str, position: str, move: str) -> Finding:
    before = load_written(game).parse(position)
    return Finding.of(judge(before, kit_of(before.game).notation.parse_move(move)))


def summary_of(game: str, findings: Findings, seats: str = "") -> ReviewSummary:
    return summarise(load_written(game), [Finding(**each) for each in findings], seats)


def annotated_text(record: str, findings: Findings) -> str:
    return str(annotated(next(parse_records(record)), [Finding(**each) for each in findings]))


QUESTIONS: dict[str, Callable[..., object]] = {
    "hints": told_hints,
    "review": reviewed_steps,
    "judge": judged_move,
    "summary": summary_of,
    "annotate": annotated_text,
}

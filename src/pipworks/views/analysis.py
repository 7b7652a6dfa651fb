"""The coach's hints and reviews as a page is sent them. These think, so they run in a worker."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.coach.hints import hints
from pipworks.coach.review import ReviewedTurn, review
from pipworks.core.game import Position
from pipworks.games import kit_of
from pipworks.records import Record


@dataclass(frozen=True)
class ToldHint:
    move: str
    chance: float
    text: str


@dataclass(frozen=True)
class JudgedTurn:
    turn: ReviewedTurn
    verdict: str | None


def told_hints(position: Position) -> list[ToldHint]:
    narrate = kit_of(position.game).narration.narrate
    return [ToldHint(str(h.move), h.chance, narrate(position, h.move)) for h in hints(position)]


def judged_turns(position: Position, steps: Sequence[str]) -> list[JudgedTurn]:
    record = Record(position)
    for step in steps:
        (record.roll if record.position.rolls() else record.play)(step)
    return [JudgedTurn(turn, turn.verdict) for turn in review(record)]

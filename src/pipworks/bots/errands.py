"""What a worker process can be asked. Each takes a position first, and answers in plain data."""

from collections.abc import Sequence
from typing import Any

from pipworks.bots.bot import Bot, hints
from pipworks.bots.levels import seconds_at_a_table
from pipworks.bots.reviews import review
from pipworks.core.game import Position
from pipworks.games import kit_of
from pipworks.records import Record


def prepare(position: Position) -> None:
    kit_of(position.game).engine().prepare(position.game)


def choose(position: Position, level: str, seed: int) -> str:
    return str(Bot(level, seconds=seconds_at_a_table(level), seed=seed).choose(position))


def advise(position: Position) -> list[dict[str, Any]]:
    narrate = kit_of(position.game).narrate
    return [
        {"move": str(hint.move), "chance": hint.chance, "text": narrate(position, hint.move)}
        for hint in hints(position)
    ]


def review_steps(position: Position, steps: Sequence[str]) -> list[dict[str, Any]]:
    record = Record(position)
    for step in steps:
        (record.roll if record.position.rolls() else record.play)(step)
    return [vars(turn) | {"verdict": turn.verdict} for turn in review(record)]

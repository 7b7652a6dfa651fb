"""A reviewed turn as plain data, and the words for it that the page, terminal and record share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pipworks.coach.review import ReviewedTurn
from pipworks.core.text import counted

Verdict = Literal["inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A page gathers these a few at a time, and sends them back to be summed up or written down."""

    number: int
    """Counting the game's moves from 1."""
    seat: str
    team: str
    roll: str | None
    move: str
    light_chance_before: float
    light_chance: float
    loss: float
    luck: float
    verdict: Verdict | None
    label: Verdict | Literal["slip"] | None
    topic: str
    fault: str
    why: str
    names_better: bool
    line: Sequence[str]
    better: str | None
    better_line: Sequence[str]

    @classmethod
    def of(cls, turn: ReviewedTurn, moves_before: int = 0) -> Self:
        """`moves_before` are those of the game that its review did not cover."""
        found = {name: getattr(turn, name) for name in cls.__annotations__}
        return replace(cls(**found), number=moves_before + turn.number)

    @property
    def written(self) -> str:
        """The move, after its roll."""
        return f"{self.roll} {self.move}" if self.roll else self.move

    @property
    def judgement(self) -> str:
        """Such as `mistake (-15)`."""
        return f"{self.label} ({signed_points(-self.loss)})" if self.verdict else self.label or ""

    @property
    def advice(self) -> str:
        """What is wrong, and what was better."""
        return self.why if self.names_better else f"{self.why} {self.better} was better."


def signed_points(chance: float) -> str:
    points = round(100 * chance)
    return f"{points:+}" if points else "0"


def in_points(chance: float) -> str:
    return counted(abs(round(100 * chance)), "point")

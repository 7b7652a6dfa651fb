"""A reviewed turn as plain data, and the words for it that the page, terminal and record share."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal, Self

from pipworks.coach.review import ReviewedTurn
from pipworks.core.contracts.coaching import NO_SHORT_REASON
from pipworks.core.language import joined, tr, tr_as, tr_count

Verdict = Literal["inaccuracy", "mistake", "blunder"]
_LABELS = {
    "slip": tr("slip"),
    "inaccuracy": tr("inaccuracy"),
    "mistake": tr("mistake"),
    "blunder": tr("blunder"),
}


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
    spots: Sequence[str]
    fault_spots: Sequence[str]
    standing: str
    repeats: bool
    told_loss: float | None

    @classmethod
    def of(cls, turn: ReviewedTurn, moves_before: int = 0) -> Self:
        """`moves_before` are those of the game that its review did not cover."""
        found = {name: getattr(turn, name) for name in cls.__annotations__}
        return replace(cls(**found), number=moves_before + turn.number)

    def turn(self) -> ReviewedTurn:
        found = {each.name: getattr(self, each.name) for each in fields(ReviewedTurn)}
        return replace(ReviewedTurn(**found), line=tuple(self.line))

    @property
    def written(self) -> str:
        """The move, after its roll."""
        return f"{self.roll} {self.move}" if self.roll else self.move

    @property
    def judgement(self) -> str:
        """Such as `mistake (-15)`."""
        label = _LABELS.get(self.label or "", "")
        return joined([label, self.verdict and f"({signed_points(-self.loss)})"])

    @property
    def is_explained(self) -> bool:
        return bool(self.label) and self.topic not in ("", NO_SHORT_REASON)

    @property
    def advice(self) -> str:
        """What is wrong, and what was better."""
        return self.why if self.names_better else joined([self.why, self.cure])

    @property
    def cure(self) -> str:
        return tr_as("of a move in notation", "{move} was better.", move=self.better)


def signed_points(chance: float) -> str:
    points = round(100 * chance)
    return f"{points:+}" if points else "0"


def in_points(chance: float) -> str:
    return tr_count("{count} point", "{count} points", abs(round(100 * chance)))

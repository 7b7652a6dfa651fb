"""The two kinds of clock."""

from dataclasses import dataclass, field

from pipworks.core.errors import ParseError
from pipworks.core.language import number, tr, tr_count

_MINUTE, _DAY = 60, 24 * 3600


@dataclass(frozen=True)
class Clock:
    """Either `minutes` a seat with an `increment` in seconds for each move, or `days` a move."""

    # A request is read by these bounds.
    minutes: float | None = field(default=None, metadata={"gt": 0, "le": 600})
    increment: float = field(default=0, metadata={"ge": 0, "le": 600})
    days: float | None = field(default=None, metadata={"gt": 0, "le": 30})

    def __post_init__(self) -> None:
        if (self.minutes is None) == (self.days is None) or (self.days and self.increment):
            raise ParseError("give minutes and an increment, or else days")

    @property
    def allowance(self) -> float:
        """The seconds that a seat starts with."""
        return (self.minutes or 0) * _MINUTE + (self.days or 0) * _DAY

    def after_moving(self, left: float) -> float:
        return self.allowance if self.days else left + self.increment

    def as_json(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if value is not None}

    def __str__(self) -> str:
        if not self.days:
            minutes, seconds = _amount(self.minutes or 0), _amount(self.increment)
            return tr("{minutes} min + {seconds} s", minutes=minutes, seconds=seconds)
        if self.days % 1:
            return tr("{fraction} days a move", fraction=_amount(self.days))
        return tr_count("{count} day a move", "{count} days a move", int(self.days))


def _amount(value: float) -> str:
    decimals = f"{value:g}".partition(".")[2]
    return number(value, len(decimals)) if decimals.isdecimal() else f"{value:g}"

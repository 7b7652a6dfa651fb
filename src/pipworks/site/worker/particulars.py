"""What a record does not say of a game, and an export carries beside it."""

import re
from dataclasses import dataclass
from typing import Any, Self

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT
from pipworks.play.clocks import Clock

_LATEST_MOMENT = 32_503_680_000  # The year 3000.
_LONGEST_CLOCK = 10**9
_SECRET = "[0-9a-zA-Z]{0,64}"


@dataclass(frozen=True)
class Setup:
    """How a table was set up, which every version of its game shares."""

    created_at: float
    assistance: bool
    clock: Clock | None
    pace: float

    @classmethod
    def read(cls, written: dict[str, Any]) -> Self:
        parts = {name: _number(value, 600) for name, value in (written["clock"] or {}).items()}
        created_at, pace = _number(written["created_at"]), _number(written["pace"], 60)
        return cls(
            created_at, written["assistance"] is True, Clock(**parts) if parts else None, pace
        )


@dataclass(frozen=True)
class Side:
    """The player's part in a game by link."""

    team: str
    link: str
    """The last, whether it came or went."""
    reveal: str
    """The secret that made the friend's rolls since then, if they have had any."""
    is_sent: bool

    @classmethod
    def read(cls, written: dict[str, Any]) -> Self:
        if written["team"] not in (LIGHT, DARK) or not re.fullmatch(_SECRET, written["reveal"]):
            raise ValueError("it is no side")
        return cls(
            written["team"], str(written["link"]), written["reveal"], written["is_sent"] is True
        )


@dataclass(frozen=True)
class Particulars:
    """Whatever is not known is left out, and never guessed."""

    setup: Setup | None = None
    played_at: float | None = None
    """When the last thing in its record happened."""
    clocks: dict[str, float] | None = None
    """The seconds that each seat then had."""
    undone: tuple[str, ...] = ()
    """The key of each step that was taken back, in the order of that."""
    is_unaided: bool = False
    """Whether all of it was played at the site's tables, and no help was noted."""
    side: Side | None = None

    @classmethod
    def read(cls, written: Any) -> Self:
        """From JSON, which may come from anyone's file."""
        try:
            setup, played_at, clocks = written["setup"], written["played_at"], written["clocks"]
            return cls(
                Setup.read(setup) if setup else None,
                None if played_at is None else _number(played_at),
                {seat: _number(clocks[seat], _LONGEST_CLOCK) for seat in clocks}
                if clocks
                else None,
                tuple(map(str, written["undone"])),
                written["is_unaided"] is True,
                Side.read(written["side"]) if written.get("side") else None,
            )
        except (TypeError, LookupError, AttributeError, ParseError) as error:
            raise ValueError(str(error)) from None


def _number(value: Any, most: float = _LATEST_MOMENT) -> float:
    """Always a float, as a browser writes 1.0 as 1."""
    if not 0 <= value <= most:
        raise ValueError("a number is out of range")
    return float(value)

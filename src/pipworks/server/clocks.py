"""The two kinds of clock."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

_MINUTE, _DAY = 60, 24 * 3600


class Clock(BaseModel):
    """Either `minutes` a seat with an `increment` in seconds for each move, or `days` a move."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    minutes: float | None = Field(None, gt=0, le=600)
    increment: float = Field(0, ge=0, le=600)
    days: float | None = Field(None, gt=0, le=30)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.minutes is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("give minutes and an increment, or else days")
        return self

    @property
    def allowance(self) -> float:
        """The seconds that a seat starts with."""
        return (self.minutes or 0) * _MINUTE + (self.days or 0) * _DAY

    def after_moving(self, left: float) -> float:
        return self.allowance if self.days else left + self.increment

    def __str__(self) -> str:
        if self.days:
            return f"{self.days:g} day{'s' * (self.days != 1)} a move"
        return f"{self.minutes:g} min + {self.increment:g} s"

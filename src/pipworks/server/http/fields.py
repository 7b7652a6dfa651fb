"""The bounded fields that requests are made of."""

from typing import Annotated

from pydantic import BaseModel, Field, model_validator

from pipworks.core import limits
from pipworks.core.errors import LimitError
from pipworks.core.game import Position
from pipworks.core.text import quoted
from pipworks.games import load_written

LARGEST_NUMBER = 2**30
_MOST_ITEMS = 16
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Notation = Annotated[str, Field(max_length=limits.NOTATION_LENGTH)]


class Body(BaseModel):
    """A request's JSON. Its fields are measured before any item of theirs is looked at."""

    @model_validator(mode="before")
    @classmethod
    def _is_small(cls, body: object) -> object:
        for name, value in body.items() if isinstance(body, dict) else ():
            if isinstance(value, list | dict) and len(value) > _MOST_ITEMS:
                raise LimitError(f"{quoted(name)} may hold at most {_MOST_ITEMS} items")
        return body


class WrittenPosition(Body):
    game: Notation
    position: Notation

    def parsed(self) -> Position:
        return load_written(self.game).parse(self.position)

"""The bounded fields that requests are made of."""

from typing import Annotated

from pydantic import BaseModel, Field

from pipworks.core.game import Position
from pipworks.games import load_written

LARGEST_NUMBER = 2**30
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Notation = Annotated[str, Field(max_length=8192)]


class WrittenPosition(BaseModel):
    game: Notation
    position: Notation

    def parsed(self) -> Position:
        return load_written(self.game).parse(self.position)

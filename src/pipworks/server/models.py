"""The JSON that the API takes and gives."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field

from pipworks.seating import display_name
from pipworks.server.table import PLAYING, Table
from pipworks.server.tables import Admission

LARGEST_NUMBER = 2**30
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]


class NewGame(BaseModel):
    game: str = Field(max_length=8192, examples=["hue(size=6)"])
    seats: dict[str, str] = Field(examples=[{"L": "human", "D": "bot:club"}])
    names: dict[str, str] = {}


class Claim(BaseModel):
    invitation: str
    name: str | None = None


class NewMove(BaseModel):
    ply: Count
    move: str = Field(examples=["B@c3"])
    event: Count | None = Field(None, description="The last event that the sender has seen.")


class Outcome(BaseModel):
    winner: Literal["light", "dark"] | None
    reason: str


class State(BaseModel):
    id: str
    game: str
    position: str
    seat: str
    ply: int
    moves: list[str]
    result: Outcome | None
    status: Literal["waiting", "playing", "finished", "stopped"]
    event: int
    seats: dict[str, str]
    names: dict[str, str]
    resigning: list[str]

    @classmethod
    def of(cls, table: Table, **more: object) -> Self:
        moves = table.position.moves() if table.status == PLAYING else []
        names = {
            seat: display_name(who, table.names.get(seat)) for seat, who in table.players.items()
        }
        return cls.model_validate(
            {
                "id": table.id,
                "game": table.game_text,
                "position": table.position_text,
                "seat": table.position.seat,
                "ply": table.ply,
                "moves": [str(move) for move in moves],
                "result": table.result and vars(table.result),
                "status": table.status,
                "event": table.event,
                "seats": table.players,
                "names": names,
                "resigning": table.resigning,
                **more,
            }
        )


class StateWithTokens(State):
    tokens: dict[str, str]
    invitation: str | None

    @classmethod
    def on(cls, admission: Admission) -> Self:
        return cls.of(admission.table, tokens=admission.tokens, invitation=admission.invitation)


class Refusal(BaseModel):
    code: str
    detail: str

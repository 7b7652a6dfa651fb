"""The JSON that the API takes, and for its description the JSON that it gives."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from pipworks.server.clocks import Clock

LARGEST_NUMBER = 2**30
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Notation = Annotated[str, Field(max_length=8192)]


class NewGame(BaseModel):
    game: Notation = Field(examples=["hue(size=6)"])
    seats: dict[str, str] = Field(examples=[{"L": "human", "D": "bot:club"}])
    names: dict[str, str] = {}
    position: Notation | None = Field(None, description="Another start.")
    clock: Clock | None = None
    public: StrictBool = Field(False, description="List it in the lobby, for anyone to join.")
    assistance: StrictBool | None = Field(
        None, description="Allow hints and take-backs. By default, unless both teams have people."
    )


class Claim(BaseModel):
    invitation: str | None = Field(None, description="Not needed at a public table.")
    name: str | None = None
    randomness: str | None = Field(
        None, pattern="^[0-9a-f]{16,64}$", description="This seat's share in the dice."
    )


class NewPlayer(BaseModel):
    player: str = Field(examples=["bot:club", "human"])


class NewMove(BaseModel):
    ply: Count
    move: Notation = Field(examples=["B@c3"])
    event: Count | None = Field(None, description="The last event that the sender has seen.")


class TakeBack(BaseModel):
    ply: Count = Field(description="The ply that the sender has seen.")


class NewMessage(BaseModel):
    text: str


class Message(BaseModel):
    line: int
    seat: str
    text: str


class Outcome(BaseModel):
    winner: Literal["light", "dark"] | None
    reason: str


class Dice(BaseModel):
    commitment: str
    randomness: dict[str, str]
    secret: str | None = Field(description="Revealed once the game is over.")


class Summary(BaseModel):
    id: str
    game: str
    position: str
    seat: str
    ply: int
    result: Outcome | None
    status: Literal["waiting", "playing", "finished", "stopped"]
    stopped: str | None = Field(description="Why a game has stopped unfinished.")
    event: int
    seats: dict[str, str]
    names: dict[str, str]
    hosts: list[str]
    away: list[str]
    public: bool
    assistance: bool
    clock: Clock | None
    clocks: dict[str, float] | None
    dice: Dice | None
    resigning: list[str]
    offering_draw: str | None
    rematch: str | None


class State(Summary):
    moves: list[str]


class StateWithTokens(State):
    tokens: dict[str, str]
    invitation: str | None


class Rematch(State):
    invitations: dict[str, str]


class OwnGame(Summary):
    tokens: dict[str, str]


class Lobby(BaseModel):
    waiting: list[Summary]
    playing: list[Summary]


class Refusal(BaseModel):
    code: str
    detail: str

"""The JSON that the API takes, and what it gives beyond a state."""

from dataclasses import dataclass

from pydantic import BaseModel, Field, StrictBool

from pipworks.app.tables.state import State, Summary
from pipworks.play.clocks import Clock
from pipworks.server.http.fields import Body, Count, Notation


class NewGame(Body):
    game: Notation = Field(examples=["hue(size=6)"])
    seats: dict[Notation, Notation] = Field(examples=[{"L": "human", "D": "bot:club"}])
    names: dict[Notation, str] = Field({})
    position: Notation | None = Field(None, description="Another start.")
    clock: Clock | None = None
    public: StrictBool = Field(False, description="List it in the lobby, for anyone to join.")
    assistance: StrictBool | None = Field(
        None, description="Allow hints and take-backs. By default, unless both teams have people."
    )
    clock_waits: StrictBool = Field(
        False, description="Run no clock until every person has come to the full table."
    )
    pace: float = Field(
        0,
        strict=True,
        ge=0,
        le=10,
        description="The least seconds for the computer's move, while no person plays.",
    )


class Claim(Body):
    invitation: Notation | None = Field(None, description="Not needed at a public table.")
    name: str | None = None
    randomness: str | None = Field(
        None, pattern="^[0-9a-f]{16,64}$", description="This seat's share in the dice."
    )


class NewPlayer(BaseModel):
    player: Notation = Field(examples=["bot:club", "human"])


class NewBot(Body):
    name: str = Field(examples=["Greedy"])
    seats: list[Notation] | None = Field(None, description="By default, all that the tokens hold.")


class NewMove(BaseModel):
    ply: Count
    move: Notation = Field(examples=["B@c3"])
    event: Count | None = Field(None, description="The last event that the sender has seen.")


class TakeBack(BaseModel):
    ply: Count = Field(description="The ply that the sender has seen.")


class Draw(BaseModel):
    accepting: StrictBool = Field(False, description="Only accept an offer, and never make one.")


class NewMessage(BaseModel):
    text: str


class Message(BaseModel):
    line: int
    seat: str
    text: str
    name: str | None
    event: int | None


@dataclass(frozen=True, kw_only=True)
class StateWithTokens(State):
    tokens: dict[str, str]
    invitation: str | None


@dataclass(frozen=True, kw_only=True)
class Rematch(State):
    invitations: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class OwnGame(Summary):
    tokens: dict[str, str]


@dataclass(frozen=True)
class Lobby:
    waiting: list[Summary]
    playing: list[Summary]

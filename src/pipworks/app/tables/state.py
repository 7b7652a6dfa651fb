"""A table as anyone may see it. The API's description and the page's types are made from these."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from pipworks.app.views.position import Outcome, outcome_of
from pipworks.play.seating import Occupant
from pipworks.play.table import PLAYING, STOPPED, PublicFields, Table

_PUBLIC = [each.name for each in fields(PublicFields)]


@dataclass(frozen=True)
class Dice:
    commitment: str
    randomness: Mapping[str, str]
    secret: str | None
    """Revealed once the game is over."""


@dataclass(frozen=True, kw_only=True)
class Summary(PublicFields):
    # For the API's description: every field is always there, and its docstring says what it holds.
    __pydantic_config__ = {  # noqa: RUF012
        "json_schema_serialization_defaults_required": True,
        "use_attribute_docstrings": True,
    }

    game: str
    position: str
    seat: str
    result: Outcome | None
    stopped: str | None
    """Why a game has stopped unfinished."""
    seats: Mapping[str, str]
    occupants: Mapping[str, Occupant]
    names: Mapping[str, str]
    """The occupants in words, for showing."""
    dice: Dice | None


@dataclass(frozen=True, kw_only=True)
class State(Summary):
    moves: list[str]


@dataclass(frozen=True, kw_only=True)
class StateWithTokens(State):
    tokens: dict[str, str]
    invitation: str | None = None


@dataclass(frozen=True, kw_only=True)
class Rematch(State):
    invitations: dict[str, str]
    tokens: dict[str, str]
    """For a player's seats there that have been claimed already."""


def summary_of(table: Table, dice_secret: str) -> Summary:
    secret, occupants = table.revealed(dice_secret), table.occupants
    return Summary(
        **{name: getattr(table, name) for name in _PUBLIC},
        game=table.game_text,
        position=table.position_text,
        seat=table.position.seat,
        result=outcome_of(table.result),
        stopped=table.reason if table.status == STOPPED else None,
        seats=table.players,
        occupants=occupants,
        names={seat: str(occupant) for seat, occupant in occupants.items()},
        dice=Dice(table.commitment, table.randomness, secret) if table.commitment else None,
    )


def state_of(table: Table, dice_secret: str) -> State:
    moves = table.position.moves() if table.status == PLAYING else []
    return State(**vars(summary_of(table, dice_secret)), moves=list(map(str, moves)))

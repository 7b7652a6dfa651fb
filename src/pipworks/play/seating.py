"""Who takes each seat, as the server and the terminal both read, name and record it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final, Literal, Self

from pipworks.bots import DEFAULT_LEVEL, LEVELS, level_named
from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT, Game
from pipworks.core.text import compact, quoted, unknown
from pipworks.games import kit_of

HUMAN, OPEN, BOT = "human", "open", "bot:"
PROGRAM = "program"
"""In a record, a user's own bot. At a table its seat is "human", as it is held by a token."""
SEATS_TAG = "Seats"
UNNAMED = "Player"
"""What the record format writes for a person with no name."""
_KINDS: Final[Mapping[str, Literal["person", "program", "open"]]] = {
    HUMAN: "person",
    PROGRAM: "program",
    OPEN: "open",
}
_SYNONYMS = {"person": HUMAN, "bot": BOT + DEFAULT_LEVEL, "computer": BOT + DEFAULT_LEVEL}

Seating = dict[str, str]
"""For each seat: "human", "open", or "bot:" and a level."""


def seat_named(game: Game, name: str) -> str:
    if compact(name).upper() not in game.seats:
        raise unknown("seat", name, game.seats)
    return compact(name).upper()


def player_named(game: Game, text: str, others: Iterable[str] = ()) -> str:
    word = _SYNONYMS.get(compact(text), compact(text))
    if word in (HUMAN, *others):
        return word
    try:
        level = level_named(word.removeprefix(BOT))
    except ParseError:
        if word.startswith(BOT):
            raise
        known = (HUMAN, *others, *(BOT + level for level in LEVELS), "a rating such as 900")
        raise unknown("player", text, known) from None
    kit_of(game).require_computer()
    return BOT + level


def level_of(player: str) -> str | None:
    """A computer player's level, and None for a person."""
    return player.removeprefix(BOT) if player.startswith(BOT) else None


def seats_of(game: Game, team: str) -> list[str]:
    return [seat for seat in game.seats if game.team_of(seat) == team]


def swapped(game: Game, seat: str) -> str:
    """The seat with the same part in the other team."""
    return game.seats[(game.seats.index(seat) + len(game.seats) // 2) % len(game.seats)]


def against_the_computer(game: Game, level: str, team: str | None = None) -> Seating:
    """One person holds a whole team: unless another is named, the one that starts.

    In a game that has no computer player, people hold every seat.
    """
    own = seats_of(game, team or game.start().team) if kit_of(game).computer else game.seats
    return {seat: HUMAN if seat in own else BOT + level for seat in game.seats}


def parse_seating(game: Game, assignments: Iterable[str], others: Iterable[str] = ()) -> Seating:
    """The seats that texts such as `L=human` or `DM=club,DB=club` give out."""
    seating = {}
    for assignment in (part for text in assignments for part in text.split(",")):
        seat, equals, player = assignment.partition("=")
        if not equals:
            example = f"{game.seats[0]}=human or {game.seats[1]}=club"
            raise ParseError(f"{quoted(assignment)} gives a seat to nobody: write {example}")
        seating[seat_named(game, seat)] = player_named(game, player, others)
    return seating


@dataclass(frozen=True)
class Occupant:
    """Who holds a seat. The computer has a named `level`, or else a `rating`."""

    kind: Literal["person", "computer", "program", "open"]
    name: str | None = None
    """For an open seat, whom it is kept for."""
    level: str | None = None
    rating: int | None = None

    @classmethod
    def of(cls, player: str, name: str | None) -> Self:
        if level := level_of(player):
            rating = int(level) if level.isdecimal() else None
            return cls("computer", name or None, level if rating is None else None, rating)
        return cls(_KINDS[player], name or None)

    def __str__(self) -> str:
        match self.kind:
            case "program":
                return f"Bot ({self.name})"
            case "computer":
                return self.name or f"Computer ({self.level or self.rating})"
        return self.name or ("Open seat" if self.kind == "open" else UNNAMED)


def seating_tags(game: Game, seating: Seating, names: Mapping[str, str | None]) -> dict[str, str]:
    """The record's tags that say who played."""
    tags = {}
    for team in (LIGHT, DARK):
        members = (
            str(Occupant.of(seating[seat], names.get(seat))) for seat in seats_of(game, team)
        )
        tags[team.title()] = " & ".join(dict.fromkeys(members))
    return tags | {SEATS_TAG: ",".join(f"{seat}={seating[seat]}" for seat in game.seats)}

"""A position of Movers & Builders: what a move does to it, and when the game ends."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import Move, Position, Result
from pipworks.core.lazy import lazy
from pipworks.core.text import require_text
from pipworks.games.movers.follow import follow
from pipworks.games.movers.legal import legal_moves
from pipworks.games.movers.moves import NOTHING, MoversMove, Outcome, move_written, parse_move
from pipworks.games.movers.position_text import teams_home, write_position
from pipworks.games.movers.rolls import ODDS, Roll, parse_roll
from pipworks.games.movers.seats import IN_NOTCH, NEXT_SEAT, PREY, SLOTS, SPANS

if TYPE_CHECKING:
    from pipworks.games.movers.game import Movers


@dataclass(frozen=True, init=False, repr=False)
class MoversPosition(Position):
    game: Movers
    places: tuple[str, ...]
    """For each of `PIECES`, its hexagon or `IN_NOTCH`."""
    bridges: frozenset[str]
    walls: frozenset[str]
    seat: str
    roll: Roll | None

    def __init__(
        self,
        game: Movers,
        places: tuple[str, ...],
        bridges: frozenset[str],
        walls: frozenset[str],
        seat: str,
        roll: Roll | None,
    ) -> None:
        # Twice as quick as the __init__ that a frozen dataclass is given.
        fields = self.__dict__
        fields["game"], fields["places"], fields["seat"] = game, places, seat
        fields["bridges"], fields["walls"], fields["roll"] = bridges, walls, roll

    @lazy
    def result(self) -> Result | None:
        home = teams_home(self.places, self.game.terrain.centre)
        return Result(home[0], "all home") if home else None

    @lazy
    def plays(self) -> dict[str, Outcome]:
        """The listed moves, by their text."""
        if self.roll is None or teams_home(self.places, self.game.terrain.centre):
            return {}
        return legal_moves(self, self.roll)

    def moves(self) -> list[Move]:
        return list(map(move_written, self.plays))

    def rolls(self) -> list[tuple[str, float]]:
        return [] if self.roll or self.result else ODDS.copy()

    def with_roll(self, roll: str) -> MoversPosition:
        rolled = parse_roll(require_text(roll, "a roll"))
        if self.result:
            raise IllegalMoveError("the game is over")
        if self.roll:
            raise IllegalMoveError(f"{self.seat} has already rolled {self.roll}, and must play it")
        return MoversPosition(self.game, self.places, self.bridges, self.walls, self.seat, rolled)

    def play(self, move: Move | str) -> MoversPosition:
        listed = isinstance(move, MoversMove) and self.plays.get(move.text)
        return self.after(listed or self.outcome(move))

    def outcome(self, move: Move | str) -> Outcome:
        """What a move would change. Raises as `play` does."""
        if not isinstance(move, MoversMove):
            move = parse_move(str(move) if isinstance(move, Move) else require_text(move, "a move"))
        if self.result:
            raise IllegalMoveError("the game is over")
        if self.roll is None:
            raise IllegalMoveError(f"{self.seat} must roll before playing")
        return follow(self, self.roll, move)

    def after(self, outcome: Outcome) -> MoversPosition:
        moved, marked, broken, raided = outcome
        places, bridges, walls = list(self.places), self.bridges, self.walls
        if moved:
            places[moved[0]] = moved[1]
        if raided:
            for slot in self.captured(raided):
                places[slot] = IN_NOTCH
        if marked and self.seat in PREY:
            walls |= {marked}
        elif marked:
            bridges |= {marked}
        if broken:
            bridges, walls = bridges - {broken}, walls - {broken}
        return MoversPosition(self.game, tuple(places), bridges, walls, NEXT_SEAT[self.seat], None)

    def captured(self, raided: frozenset[str]) -> list[int]:
        """The slots of the pieces that a raid on these hexagons sends back to their notches."""
        slots = SLOTS[PREY[self.seat]] if raided else []
        return [slot for slot in slots if self.places[slot] in raided]

    def place_of(self, slot: int) -> str:
        """The name of the hexagon or notch where a piece stands."""
        place = self.places[slot]
        return self.game.board.starts[slot] if place == IN_NOTCH else place

    def crowds(self) -> dict[str, list[int]]:
        """The slots of the pieces in each occupied hexagon and notch."""
        crowds: dict[str, list[int]] = {}
        for slot in range(len(self.places)):
            crowds.setdefault(self.place_of(slot), []).append(slot)
        return crowds

    def breakable(self) -> frozenset[str]:
        """The gaps with the kind of marker that this seat may break."""
        return self.bridges if self.seat in PREY else self.walls

    def prey(self) -> frozenset[str]:
        """Where the pieces stand that this seat may capture."""
        return frozenset(self.places[SPANS[PREY[self.seat]]]) if self.seat in PREY else NOTHING

    def __str__(self) -> str:
        return write_position(self.places, self.bridges, self.walls, self.seat, self.roll)

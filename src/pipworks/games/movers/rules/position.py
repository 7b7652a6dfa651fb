"""A position of Movers & Builders: what a move does to it, and when the game ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import Move, Position, Result
from pipworks.core.language import tr
from pipworks.core.text import require_text
from pipworks.games.movers.rules.movegen import legal_moves
from pipworks.games.movers.rules.moves import NOTHING, MoversMove, Outcome, move_written, parse_move
from pipworks.games.movers.rules.position_text import teams_home, write_position
from pipworks.games.movers.rules.rolls import ODDS, Roll, parse_roll
from pipworks.games.movers.rules.seats import IN_NOTCH, NEXT_SEAT, PREY, SLOTS, SPANS
from pipworks.games.movers.rules.validation import follow

if TYPE_CHECKING:
    from pipworks.games.movers.rules.game import Movers


class MoversPosition(Position):
    __slots__ = ("_bridges", "_places", "_plays", "_result", "_roll", "_walls")
    _game: Movers

    def __init__(
        self,
        game: Movers,
        places: tuple[str, ...],
        bridges: frozenset[str],
        walls: frozenset[str],
        seat: str,
        roll: Roll | None,
        may_be_over: bool = True,
    ) -> None:
        self._game, self._places, self._seat = game, places, seat
        self._bridges, self._walls, self._roll = bridges, walls, roll
        self._plays: dict[str, Outcome] | None = None
        self._result = None
        if may_be_over and (home := teams_home(places, game.terrain.centre)):
            self._result = Result(home[0], "all home")

    @property
    def game(self) -> Movers:
        return self._game

    @property
    def places(self) -> tuple[str, ...]:
        """For each of `PIECES`, its hexagon or `IN_NOTCH`."""
        return self._places

    @property
    def bridges(self) -> frozenset[str]:
        return self._bridges

    @property
    def walls(self) -> frozenset[str]:
        return self._walls

    @property
    def roll(self) -> Roll | None:
        return self._roll

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def plays(self) -> dict[str, Outcome]:
        """The listed moves, by their text."""
        if self._plays is None:
            self._plays = legal_moves(self, self._roll) if self._roll and not self._result else {}
        return self._plays

    def moves(self) -> list[Move]:
        return list(map(move_written, self.plays))

    def rolls(self) -> list[tuple[str, float]]:
        return [] if self._roll or self.result else ODDS.copy()

    def with_roll(self, roll: str) -> MoversPosition:
        rolled = parse_roll(require_text(roll, "a roll"))
        if self._result:
            raise IllegalMoveError(tr("the game is over"))
        if self._roll:
            raise IllegalMoveError(
                tr(
                    "{seat} has already rolled {roll}, and must play it",
                    seat=self.seat,
                    roll=self.roll,
                )
            )
        return MoversPosition(
            self._game, self._places, self._bridges, self._walls, self._seat, rolled, False
        )

    def play(self, move: Move | str) -> MoversPosition:
        listed = self._plays and isinstance(move, MoversMove) and self._plays.get(move.text)
        moved, marked, broken, raided = listed or self.outcome(move)
        places, bridges, walls = list(self._places), self._bridges, self._walls
        comes_home = False
        if moved:
            places[moved[0]] = moved[1]
            comes_home = moved[1] == self._game.terrain.centre
        if raided:
            for slot in self.captured(raided):
                places[slot] = IN_NOTCH
        if marked and self._seat in PREY:
            walls |= {marked}
        elif marked:
            bridges |= {marked}
        elif broken:
            bridges, walls = bridges - {broken}, walls - {broken}
        return MoversPosition(
            self._game, tuple(places), bridges, walls, NEXT_SEAT[self._seat], None, comes_home
        )

    def outcome(self, move: Move | str) -> Outcome:
        """What a move would change. Raises as `play` does."""
        parsed = parse_move(str(move) if isinstance(move, Move) else require_text(move, "a move"))
        if self.result:
            raise IllegalMoveError(tr("the game is over"))
        if self._roll is None:
            raise IllegalMoveError(tr("{seat} must roll before playing", seat=self.seat))
        return follow(self, self._roll, parsed)

    def captured(self, raided: frozenset[str]) -> list[int]:
        """The slots of the pieces that a raid on these hexagons sends back to their notches."""
        slots = SLOTS[PREY[self._seat]] if raided else []
        return [slot for slot in slots if self._places[slot] in raided]

    def place_of(self, slot: int) -> str:
        """The name of the hexagon or notch where a piece stands."""
        place = self._places[slot]
        return self._game.board.starts[slot] if place == IN_NOTCH else place

    def crowds(self) -> dict[str, list[int]]:
        """The slots of the pieces in each occupied hexagon and notch."""
        crowds: dict[str, list[int]] = {}
        for slot in range(len(self._places)):
            crowds.setdefault(self.place_of(slot), []).append(slot)
        return crowds

    def breakable(self) -> frozenset[str]:
        """The gaps with the kind of marker that this seat may break."""
        return self._bridges if self._seat in PREY else self._walls

    def prey(self) -> frozenset[str]:
        """Where the pieces stand that this seat may capture. Those at home are safe."""
        if self._seat not in PREY:
            return NOTHING
        return frozenset(self._places[SPANS[PREY[self._seat]]]) - {self._game.terrain.centre}

    def _contents(self) -> tuple[object, ...]:
        return self._places, self._bridges, self._walls, self._roll

    def __str__(self) -> str:
        return write_position(self._places, self._bridges, self._walls, self._seat, self._roll)

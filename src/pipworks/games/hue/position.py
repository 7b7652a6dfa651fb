"""A position of In-Hue-Ence: what a move does to it, and when the game ends."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import DARK, LIGHT, Move, Position, Result
from pipworks.core.lazy import lazy
from pipworks.core.text import require_text
from pipworks.games.hue.cells import DIE_WITH_CODE, Cells, table, unpacked
from pipworks.games.hue.control import count_control, explain_control
from pipworks.games.hue.dice import COLOURS, DARK_SEAT, DICE, LIGHT_SEAT, OPPONENT, Die
from pipworks.games.hue.grid import SQUARE_NAMES, Square
from pipworks.games.hue.legal import legal_moves, victims
from pipworks.games.hue.moves import Blast, HueMove, Place, Promote, Step, parse_move
from pipworks.games.hue.objections import objection
from pipworks.games.hue.position_text import write_position

if TYPE_CHECKING:
    from pipworks.games.hue.game import Hue

_KIND = table(lambda die: ord(die.kind))
_POOL_INDEX = {colour: index for index, colour in enumerate(COLOURS)}


@dataclass(frozen=True, init=False, repr=False)
class HuePosition(Position):
    game: Hue
    cells: Cells
    seat: str
    pool: tuple[int, ...]
    """How many dice of each of `COLOURS` are left to place."""
    quiet: int

    def __init__(
        self, game: Hue, cells: Cells, seat: str, pool: tuple[int, ...], quiet: int
    ) -> None:
        # Twice as quick as the __init__ that a frozen dataclass is given.
        fields = self.__dict__
        fields["game"], fields["cells"], fields["seat"] = game, cells, seat
        fields["pool"], fields["quiet"] = pool, quiet

    @lazy
    def owners(self) -> str:
        """For each square, the seat that controls a die standing there, or `NOBODY`."""
        return count_control(self.game.grid, self.cells)

    @lazy
    def result(self) -> Result | None:
        kinds = self.cells.translate(_KIND).decode()
        if LIGHT_SEAT not in kinds:  # H10, H11
            return Result(DARK if DARK_SEAT in kinds else None, "elimination")
        if DARK_SEAT not in kinds:
            return Result(LIGHT, "elimination")
        if self.quiet >= self.game.quiet_limit:  # H12
            return Result(None, "quiet limit")
        return None

    def moves(self) -> list[Move]:
        return [] if self.result else legal_moves(self)

    def play(self, move: Move | str) -> HuePosition:
        if not isinstance(move, HueMove):
            move = parse_move(str(move) if isinstance(move, Move) else require_text(move, "a move"))
        if reason := objection(self, move):
            raise IllegalMoveError(reason)
        return self.after(move)

    def after(self, move: HueMove) -> HuePosition:
        """The position after a move that is known to be legal."""
        cells, pool, quiet = bytearray(self.cells), self.pool, 0
        if isinstance(move, Place):
            cells[move.target] = DICE[move.colour, 1].code
            pool = _adjusted(pool, move.colour, -1)
        elif isinstance(move, Step):
            if move.captures:
                pool = self._pool_after_removing(self.die(move.target), pool)
            elif not move.promotes:
                quiet = self.quiet + 1
            die = self.die(move.origin)
            cells[move.origin], cells[move.target] = (
                0,
                (die.promoted if move.promotes else die).code,
            )
        elif isinstance(move, Promote):
            cells[move.origin] = self.die(move.origin).promoted.code
        elif isinstance(move, Blast):
            for square in [move.origin, *victims(self, move)]:
                cells[square], pool = 0, self._pool_after_removing(self.die(square), pool)
        else:
            quiet = self.quiet + 1
        return HuePosition(self.game, bytes(cells), OPPONENT[self.seat], pool, quiet)

    def _pool_after_removing(self, die: Die, pool: tuple[int, ...]) -> tuple[int, ...]:
        """H8: a removed die leaves the game, unless the house rule sends it back."""
        returns = self.game.refills_pool and die.kind in COLOURS
        return _adjusted(pool, die.kind, +1) if returns else pool

    def die(self, square: Square) -> Die:
        """The die on an occupied square."""
        return DIE_WITH_CODE[self.cells[square]]

    def dice(self) -> dict[Square, Die]:
        return unpacked(self.cells)

    def describe(self, square: Square) -> str:
        return f"the {self.die(square).name} on {SQUARE_NAMES[square]}"

    def explain(self, square: Square) -> str:
        return explain_control(self.game.grid, self.cells, self.owners, square)

    def in_pool(self, colour: str) -> int:
        return self.pool[_POOL_INDEX[colour]]

    def __str__(self) -> str:
        return write_position(self.game.grid, self.dice(), self.seat, self.pool, self.quiet)


def _adjusted(pool: tuple[int, ...], colour: str, change: int) -> tuple[int, ...]:
    counts = list(pool)
    counts[_POOL_INDEX[colour]] += change
    return tuple(counts)

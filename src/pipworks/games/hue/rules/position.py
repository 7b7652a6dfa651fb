"""A position of In-Hue-Ence: what a move does to it, and when the game ends."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import DARK, LIGHT, Move, Position, Result
from pipworks.core.language import tr
from pipworks.core.text import require_text
from pipworks.games.hue.rules.cells import DIE_WITH_CODE, Cells, table, unpacked
from pipworks.games.hue.rules.control import count_control, explain_control
from pipworks.games.hue.rules.dice import COLOURS, DARK_SEAT, DICE, LIGHT_SEAT, OPPONENT, Die
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import legal_moves, victims
from pipworks.games.hue.rules.moves import Blast, HueMove, Place, Promote, Step, parse_move
from pipworks.games.hue.rules.position_text import write_position
from pipworks.games.hue.rules.validation import why_illegal

if TYPE_CHECKING:
    from pipworks.games.hue.rules.game import Hue

_KIND = table(lambda die: ord(die.kind))
_POOL_INDEX = {colour: index for index, colour in enumerate(COLOURS)}


class HuePosition(Position):
    __slots__ = ("_cells", "_owners", "_pool", "_quiet", "_result")
    _game: Hue

    def __init__(
        self, game: Hue, cells: Cells, seat: str, pool: tuple[int, ...], quiet: int
    ) -> None:
        self._game, self._cells, self._seat = game, cells, seat
        self._pool, self._quiet, self._owners = pool, quiet, ""
        self._result = _result(game, cells, quiet)

    @property
    def game(self) -> Hue:
        return self._game

    @property
    def cells(self) -> Cells:
        return self._cells

    @property
    def pool(self) -> tuple[int, ...]:
        """How many dice of each of `COLOURS` are left to place."""
        return self._pool

    @property
    def quiet(self) -> int:
        return self._quiet

    @property
    def owners(self) -> str:
        """For each square, the seat that controls a die standing there, or `NOBODY`."""
        if not self._owners:
            self._owners = count_control(self._game.grid, self._cells, self._game.influence_obeys)
        return self._owners

    @property
    def sides(self) -> str:
        """As `owners`, but an influence die is on its own side, whoever controls it."""
        if self._game.influence_obeys:
            return count_control(self._game.grid, self._cells, False)
        return self.owners

    @property
    def result(self) -> Result | None:
        return self._result

    def moves(self) -> list[Move]:
        return [] if self._result else legal_moves(self)

    def play(self, move: Move | str) -> HuePosition:
        if not isinstance(move, HueMove):
            move = parse_move(str(move) if isinstance(move, Move) else require_text(move, "a move"))
        if reason := why_illegal(self, move):
            raise IllegalMoveError(reason)
        return self.after(move)

    def after(self, move: HueMove) -> HuePosition:
        """The position after a move that is known to be legal."""
        cells, pool, quiet = bytearray(self._cells), self._pool, 0
        if isinstance(move, Place):
            cells[move.target] = DICE[move.colour, 1].code
            pool = _adjusted(pool, move.colour, -1)
        elif isinstance(move, Step):
            if move.captures:
                pool = self._pool_after_removing(self.die(move.target), pool)
            elif not move.promotes:
                quiet = self._quiet + 1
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
            quiet = self._quiet + 1
        return HuePosition(self._game, bytes(cells), OPPONENT[self._seat], pool, quiet)

    def _pool_after_removing(self, die: Die, pool: tuple[int, ...]) -> tuple[int, ...]:
        """H8: a removed die leaves the game, unless the house rule sends it back."""
        returns = self._game.refills_pool and die.kind in COLOURS
        return _adjusted(pool, die.kind, +1) if returns else pool

    def die(self, square: Square) -> Die:
        """The die on an occupied square."""
        return DIE_WITH_CODE[self._cells[square]]

    def dice(self) -> dict[Square, Die]:
        return unpacked(self._cells)

    def describe(self, square: Square) -> str:
        return _die_on(self.die(square), square)

    def obeys_majority(self, square: Square) -> bool:
        """H3: whether spheres decide who controls what stands on a square."""
        is_influence = bool(self._cells[square]) and self.die(square).kind not in COLOURS
        return self._game.influence_obeys or not is_influence

    def explain(self, square: Square) -> str:
        return explain_control(
            self._game.grid, self._cells, self.sides, square, self.owners[square]
        )

    def in_pool(self, colour: str) -> int:
        return self._pool[_POOL_INDEX[colour]]

    def _contents(self) -> tuple[object, ...]:
        return self._cells, self._pool, self._quiet

    def __str__(self) -> str:
        return write_position(self._game.grid, self.dice(), self._seat, self._pool, self._quiet)


@cache
def _die_on(die: Die, square: Square) -> str:
    return tr("{die} on {square}", die=die.the, square=SQUARE_NAMES[square])


def _result(game: Hue, cells: Cells, quiet: int) -> Result | None:
    kinds = cells.translate(_KIND).decode()
    reason = "too few dice" if game.lose_at else "elimination"
    if kinds.count(LIGHT_SEAT) <= game.lose_at:  # H10, H11
        return Result(DARK if kinds.count(DARK_SEAT) > game.lose_at else None, reason)
    if kinds.count(DARK_SEAT) <= game.lose_at:
        return Result(LIGHT, reason)
    return Result(None, "quiet limit") if quiet >= game.quiet_limit else None  # H12


def _adjusted(pool: tuple[int, ...], colour: str, change: int) -> tuple[int, ...]:
    counts = list(pool)
    counts[_POOL_INDEX[colour]] += change
    return tuple(counts)

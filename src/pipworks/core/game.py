"""The interface that all games share. Everything outside `games` is written against it."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import ClassVar, Self

from pipworks.core.errors import IllegalMoveError
from pipworks.core.language import filled, tr, tr_as
from pipworks.core.options import Option, written_form
from pipworks.core.text import unknown

LIGHT, DARK = "light", "dark"
TEAM_NAMES = {LIGHT: tr_as("team", "Light"), DARK: tr_as("team", "Dark")}
PASS = "pass"


def rival(team: str) -> str:
    return DARK if team == LIGHT else LIGHT


@dataclass(frozen=True)
class Result:
    """How a game ended. `winner` is "light", "dark", or None for a draw."""

    winner: str | None
    reason: str

    def __str__(self) -> str:
        return f"{self.winner or 'draw'} ({self.reason})"


class Move:
    """A frozen, hashable value whose `str` is its notation."""

    # No abstract base class, as that would slow the `isinstance` in every `play`.
    __slots__ = ()

    def __str__(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Game(ABC):
    """One game under one choice of options. `pipworks.load(str(game)) == game`."""

    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[tuple[str, ...]]
    _light_seats: ClassVar[tuple[str, ...]]
    _declared: ClassVar[tuple[Option, ...]] = ()
    _has_draws: ClassVar[bool] = False

    def __init__(self, options: Mapping[str, object]) -> None:
        self._options = MappingProxyType(dict(options))
        self._text = written_form(self.name, self._declared, options)

    @property
    def options(self) -> Mapping[str, object]:
        """The value of every option, defaults included."""
        return self._options

    def team_of(self, seat: str) -> str:
        if seat not in self.seats:
            raise unknown(tr("seat"), seat, self.seats)
        return LIGHT if seat in self._light_seats else DARK

    def _in_force(self, text: str) -> str:
        """The text with each `{option}` replaced by the sentence for its value in this game."""
        rules = {o.name: o.wording(self._options[o.name]).sentence for o in self._declared}
        return filled(text, rules)

    @abstractmethod
    def start(self) -> "Position":
        """The position before the first turn."""

    @abstractmethod
    def parse(self, text: str) -> "Position":
        """The position that `text` describes, reachable in play or not."""

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"pipworks.load({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        return sys.modules["pipworks"].load, (self._text,)  # Found by name: it is a layer above.


class Position(ABC):
    """A frozen, hashable value that carries its rules. `game.parse(str(position))` rebuilds it."""

    # Private slots behind read-only properties: several times quicker to make than a frozen
    # dataclass, and making positions is most of what a search does.
    __slots__ = ("_game", "_seat")
    _game: Game
    _seat: str

    @property
    def game(self) -> Game:
        return self._game

    @property
    def seat(self) -> str:
        """The seat to play."""
        return self._seat

    @property
    def team(self) -> str:
        """The team whose seat is to play."""
        return self.game.team_of(self.seat)

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """None until the rules end the game."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """The legal moves: none when the game is over or a roll is due."""

    @abstractmethod
    def play(self, move: Move | str) -> Self:
        """The position after a move. Raises `ParseError` or `IllegalMoveError`, saying why."""

    def rolls(self) -> list[tuple[str, float]]:
        """Each possible roll with its probability while one is due, else nothing."""
        return []

    def with_roll(self, roll: str) -> Self:
        """The position once the dice have shown `roll`."""
        raise IllegalMoveError(tr("nothing is rolled in {game}", game=self.game.title))

    @abstractmethod
    def _contents(self) -> tuple[object, ...]:
        """What tells this position from others of the same game and seat."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self._game, self._seat, self._contents()

    @abstractmethod
    def __str__(self) -> str: ...

    def __repr__(self) -> str:
        return f"{self.game!r}.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Callable[[str], "Position"], tuple[str]]:
        return self.game.parse, (str(self),)

    def __deepcopy__(self, _: object) -> Self:
        return self


def must_pass(position: Position) -> bool:
    moves = position.moves()
    return len(moves) == 1 and str(moves[0]) == PASS

"""A move with the engine's play after it, and what becomes of each die along the way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from pipworks.core.contracts.coaching import Chooser
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import SEATS, VIOLET, Die
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

_TURNS, _TURNS_OF_A_TRADE, _LEAST_SHOWN = 6, 9, 3
_DIE, _INFLUENCE_DIE = 2, 14

Identity = tuple[int, Square]
"""The turn that placed a die, or -1 if it was there before, and the square where it then stood."""


def worth(die: Die) -> int:
    """In pips, much as the engine counts material."""
    if die.kind in SEATS:
        return _INFLUENCE_DIE + die.pips
    return _DIE + die.pips * (2 if die.kind == VIOLET else 1)


@dataclass(frozen=True)
class Turn:
    before: HuePosition
    move: HueMove
    after: HuePosition

    @property
    def removes(self) -> bool:
        return bool(victims(self.before, self.move))

    @property
    def acts_on(self) -> Square | None:
        """Where the die that is placed, moved or promoted stands afterwards."""
        move = self.move
        if isinstance(move, Place | Step):
            return move.target
        return move.origin if isinstance(move, Promote) else None

    def carried(self, square: Square) -> Square:
        """Where the die of a square stands afterwards, if it is not removed."""
        is_moved = isinstance(self.move, Step) and self.move.origin == square
        return cast(Step, self.move).target if is_moved else square


@dataclass(frozen=True)
class Change:
    """A die is removed, or changes hands."""

    index: int
    """Of its turn in the line."""
    turn: Turn
    square: Square
    """Before a removal, and after a change of hands."""
    die: Die
    was: str
    now: str | None
    """None once it is removed."""

    def gain(self, seat: str) -> int:
        signs = {seat: 1, NOBODY: 0, None: 0}
        is_stunned = self.now is not None and self.die.kind in SEATS  # It still casts its sphere.
        value = _DIE if is_stunned else worth(self.die)
        return value * (signs.get(self.now, -1) - signs.get(self.was, -1))


class Line:
    def __init__(self, position: HuePosition, move: HueMove, choose: Chooser) -> None:
        self.seat = position.seat
        self.turns = [last := Turn(position, move, position.after(move))]
        while not last.after.result and len(self.turns) < _TURNS_OF_A_TRADE:
            reply = cast(HueMove, choose(last.after))
            turn = Turn(last.after, reply, last.after.after(reply))
            if len(self.turns) >= _TURNS and not (last.removes and turn.removes):
                break
            self.turns.append(last := turn)
        self.changes = list(self._changes())
        self.fates = Counter[Identity]()
        """What the player gains or loses by each die, from end to end."""
        for identity, change in self.changes:
            self.fates[identity] += change.gain(self.seat)

    @property
    def swing(self) -> int:
        return sum(self.fates.values())

    @property
    def score(self) -> int | None:
        """1, 0 or -1 for the player, if the game ends in this line."""
        result, team = self.turns[-1].after.result, self.turns[0].before.team
        if not result:
            return None
        return 0 if not result.winner else 1 if result.winner == team else -1

    def steps(self, through: int = _TURNS_OF_A_TRADE) -> tuple[str, ...]:
        """The moves after the first, at least up to a turn, and never stopping within a trade."""
        last = max(through, _LEAST_SHOWN)
        while last + 1 < len(self.turns) and all(t.removes for t in self.turns[last : last + 2]):
            last += 1
        return tuple(str(turn.move) for turn in self.turns[1 : last + 1])

    def _changes(self) -> Iterator[tuple[Identity, Change]]:
        identities = {square: (-1, square) for square in self.turns[0].before.dice()}
        for index, turn in enumerate(self.turns):
            before, move, after = turn.before, turn.move, turn.after
            spent = [move.origin] if isinstance(move, Blast) else []
            for square in victims(before, move) + spent:
                removal = Change(
                    index, turn, square, before.die(square), before.sides[square], None
                )
                yield identities.pop(square), removal
            if after.result:
                return
            owners = {turn.carried(square): before.owners[square] for square in identities}
            identities = {turn.carried(square): each for square, each in identities.items()}
            if isinstance(move, Place):
                # Placing a die of one's own is no gain beside another useful move. A gift is.
                identities[move.target] = index, move.target
                is_own = after.owners[move.target] == before.seat
                owners[move.target] = before.seat if is_own else NOBODY
            for square, was in owners.items():
                if (now := after.owners[square]) != was:
                    yield (
                        identities[square],
                        Change(index, turn, square, after.die(square), was, now),
                    )

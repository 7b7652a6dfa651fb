"""Going over a game: how the chances moved, and how much of that was dice and how much play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pipworks.core.errors import ParseError
from pipworks.core.game import LIGHT, Move, Position
from pipworks.games import kit_of
from pipworks.records import Record

VERDICTS = (("blunder", 0.20), ("mistake", 0.10), ("inaccuracy", 0.05))
"""Each with the least loss of win chance that earns it."""
_LUCK_DEPTH = 2  # Every roll is searched to find the average one, so it cannot be deep.


@dataclass(frozen=True)
class ReviewedTurn:
    number: int
    seat: str
    team: str
    roll: str | None
    move: str
    light_chance: float
    """After the move, a draw counting half."""
    loss: float
    """How much win chance the move gave up, beside the best."""
    better: str | None
    """The best move, unless the one played is as good."""
    luck: float
    """How much win chance the roll gave this team, beside an average roll."""

    @property
    def verdict(self) -> str | None:
        return next((word for word, least in VERDICTS if self.loss >= least), None)


def review(record: Record) -> Iterator[ReviewedTurn]:
    """Each turn of a game, as soon as it has been studied. The same record gets the same review."""
    if not isinstance(record, Record):
        raise ParseError(f"review takes one record, not a {type(record).__name__}")
    kit, positions = kit_of(record.game), record.positions
    played = [(index, step) for index, step in enumerate(record.steps) if step.kind == "move"]
    return (
        _turn(number, positions[index], kit.notation.parse_move(step.text), _luck(positions, index))
        for number, (index, step) in enumerate(played, 1)
    )


def _luck(positions: tuple[Position, ...], index: int) -> float:
    if index == 0 or not positions[index - 1].rolls():
        return 0.0
    computer = kit_of(positions[index].game).require_computer()
    effort = replace(computer.analysis, depth=_LUCK_DEPTH)
    before, after = (
        computer.engine().chance(each, effort) for each in positions[index - 1 : index + 1]
    )
    return after - before


def _turn(number: int, position: Position, move: Move, luck: float) -> ReviewedTurn:
    kit, after = kit_of(position.game), position.play(move)
    computer = kit.require_computer()
    scored = computer.engine().search(position, computer.analysis, 0, also=move)
    chance = next(each.chance for each in scored if position.play(each.move) == after)
    loss = max(0.0, scored[0].chance - chance)
    return ReviewedTurn(
        number,
        position.seat,
        position.team,
        kit.pending_roll(position),
        str(move),
        chance if position.team == LIGHT else 1 - chance,
        loss,
        str(scored[0].move) if loss else None,
        luck,
    )

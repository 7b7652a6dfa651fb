"""The best few moves of a position."""

import time
from dataclasses import KW_ONLY, dataclass, field

from pipworks.bots.arguments import checked_seconds, require_a_move_due, whole_number
from pipworks.coach.judgement import best_move
from pipworks.coach.reasons import in_favour
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.engine import ScoredMove
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_MOST_HINTS = 20


@dataclass(frozen=True)
class Hint:
    move: Move
    chance: float
    """Of the team to play winning after this move, a draw counting half."""
    _: KW_ONLY
    why: str = field(default="", compare=False)
    line: tuple[str, ...] = field(default=(), compare=False)
    """The steps expected after the move, each roll before its move."""


def hints(position: Position, count: int = 3, *, seconds: float | None = None) -> list[Hint]:
    """The best few moves, best first."""
    require_a_move_due(position)
    wanted, seconds = whole_number(count, "count", 1, _MOST_HINTS), checked_seconds(seconds)
    engine = kit_of(position.game).require_computer().engine()
    engine.prepare(position.game)
    if seconds:
        scored = engine.search(position, Effort(deadline=time.perf_counter() + seconds), 0, wanted)
    else:
        scored = _led_by_the_best(position, wanted)
    return [_hint(position, each) for each in sorted(scored, key=lambda each: -each.chance)]


def _hint(position: Position, scored: ScoredMove) -> Hint:
    reason = in_favour(position, scored.move)
    return Hint(*scored, why=reason.why, line=reason.line)


def _led_by_the_best(position: Position, wanted: int) -> list[ScoredMove]:
    """A search for several moves sees less deep, so it has no say in which comes first."""
    computer, best = kit_of(position.game).require_computer(), best_move(position)
    several = computer.engine().search(position, computer.analysis, 0, wanted) if wanted > 1 else []
    others = [ScoredMove(move, min(chance, best.chance)) for move, chance in several]
    return [best, *(each for each in others if each.move != best.move)][:wanted]

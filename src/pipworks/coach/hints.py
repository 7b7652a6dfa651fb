"""The best few moves of a position."""

import time
from dataclasses import KW_ONLY, dataclass, field
from functools import reduce

from pipworks.bots.arguments import checked_seconds, require_a_move_due, whole_number
from pipworks.coach.chances import Rating, at_level
from pipworks.coach.judgement import best_move
from pipworks.coach.reasons import in_favour
from pipworks.coach.wins import LONGEST_WIN, fastest_win, turns_to_win
from pipworks.core.contracts.coaching import NO_SHORT_REASON, Reason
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
    topic: str = field(default=NO_SHORT_REASON, compare=False)
    spots: tuple[str, ...] = field(default=(), compare=False)
    """The places that `why` names."""
    repeats: bool = field(default=False, compare=False)
    """Whether the hint just before it has the same reason, which is then told once."""


def hints(
    position: Position, count: int = 3, *, seconds: float | None = None, rating: Rating = None
) -> list[Hint]:
    """The best few moves, best first, with their chances between players of that rating."""
    require_a_move_due(position)
    wanted, seconds = whole_number(count, "count", 1, _MOST_HINTS), checked_seconds(seconds)
    level = at_level(position.game, rating)
    engine = kit_of(position.game).require_computer().engine()
    engine.prepare(position.game)
    if seconds:
        scored = engine.search(position, Effort(deadline=time.perf_counter() + seconds), 0, wanted)
    else:
        scored = _led_by_the_best(position, wanted)
    found: list[Hint] = []
    for move, chance in _quickest_first(position, scored)[:wanted]:
        found.append(_hint(position, move, level(chance), found))
    return found


def _quickest_first(position: Position, scored: list[ScoredMove]) -> list[ScoredMove]:
    """To a search one forced win is as good as another, and it may have seen only the slow ones."""
    ranked = sorted(scored, key=lambda each: -each.chance)
    _, wins = fastest_win(position, is_thorough=ranked[0].chance == 1)
    quickest = dict.fromkeys([*(each.move for each in ranked if each.move in wins), *wins])
    others = [each for each in ranked if each.move not in quickest]
    if wins:
        others.sort(key=lambda each: turns_to_win(position, each.move) or LONGEST_WIN + 1)
    return [*(ScoredMove(move, 1.0) for move in quickest), *others]


def _hint(position: Position, move: Move, chance: float, before: list[Hint]) -> Hint:
    reason = in_favour(position, move)
    told = {name: getattr(reason, name) for name in ("why", "line", "topic", "spots")}
    repeats = bool(before) and _is_the_same_idea(before[-1], reason)
    return Hint(move, chance, repeats=repeats, **told)


def _is_the_same_idea(above: Hint, reason: Reason) -> bool:
    """One sentence, or one plan that is about the same place or names only one."""
    is_alike = above.spots[:1] == reason.spots[:1] or len(above.spots) == len(reason.spots) == 1
    is_one_plan = reason.is_explained and above.topic == reason.topic
    return _placeless(above) == _placeless(reason) or (is_one_plan and is_alike)


def _placeless(told: Hint | Reason) -> str:
    """Its sentence without the places, as one idea may be carried out on several."""
    return reduce(lambda why, spot: why.replace(spot, ""), told.spots, told.why)


def _led_by_the_best(position: Position, wanted: int) -> list[ScoredMove]:
    """A search for several moves sees less deep, so it has no say in which comes first."""
    computer, best = kit_of(position.game).require_computer(), best_move(position)
    several = computer.engine().search(position, computer.analysis, 0, wanted) if wanted > 1 else []
    others = [ScoredMove(move, min(chance, best.chance)) for move, chance in several]
    return [best, *(each for each in others if each.move != best.move)][:wanted]

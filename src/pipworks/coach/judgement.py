"""The one search that hints and reviews rest on, which is why they agree."""

from dataclasses import replace
from functools import lru_cache

from pipworks.coach.wins import fastest_win, turns_to_win
from pipworks.core.contracts.engine import ScoredMove
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_QUICKER = 32
_LONGER, _DEEPER = 2, 2


@lru_cache(maxsize=32)  # A review comes back to each position for its neighbours and its lines.
def best_move(position: Position) -> ScoredMove:
    """A search can miss a forced win, or settle for a slow one, so a proof overrules it."""
    computer = kit_of(position.game).require_computer()
    best = computer.engine().search(position, computer.analysis, 0)[0]
    _, wins = fastest_win(position, is_thorough=best.chance == 1)
    return ScoredMove(best.move if best.move in wins else wins[0], 1.0) if wins else best


@lru_cache(maxsize=8)  # A reason asks again.
def chance_after(position: Position, move: Move) -> float:
    """Of the team that makes a move winning, a draw counting half."""
    after = position.play(move)
    if result := after.result:
        return float(result.winner == position.team) if result.winner else 0.5
    if turns_to_win(position, move):
        return 1.0
    if not after.rolls():
        chance = best_move(after).chance
        return chance if after.team == position.team else 1 - chance
    if after == position.play((best := best_move(position)).move):
        return best.chance
    computer = kit_of(position.game).require_computer()
    return computer.engine().search(position, computer.analysis, 0, wanted=0, also=move)[0].chance


def second_opinion(position: Position, move: Move) -> tuple[float, float]:
    """The best move's chance and this one's, by longer searches.

    They may see the point of a sacrifice, or that the better move only puts the trouble off.
    """
    after, computer = position.play(move), kit_of(position.game).require_computer()
    usual, engine = computer.analysis, computer.engine()
    if after.rolls():  # One search judges both.
        effort = replace(usual, work=2 * _LONGER * usual.work, depth=usual.depth + 1)
        scored = engine.search(position, effort, 0, also=move)
        return scored[0].chance, scored[-1].chance
    effort = replace(usual, work=_LONGER * usual.work, depth=usual.depth + _DEEPER)
    best, played = best_move(position).chance, chance_after(position, move)
    if played > 0 and after.moves():
        found = engine.chance(after, effort)
        played = found if after.team == position.team else 1 - found
    return best if best == 1 else engine.chance(position, effort), played


def quick_move(position: Position) -> Move:
    """For the turns of a line."""
    computer = kit_of(position.game).require_computer()
    effort = replace(computer.analysis, work=computer.analysis.work // _QUICKER)
    move: Move = computer.engine().search(position, effort, 0)[0].move
    return move

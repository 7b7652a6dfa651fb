"""The one search that hints and reviews rest on, which is why they agree."""

from dataclasses import replace
from functools import lru_cache

from pipworks.core.contracts.engine import ScoredMove
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_QUICKER = 32


@lru_cache(maxsize=32)  # A review comes back to each position for its neighbours and its lines.
def best_move(position: Position) -> ScoredMove:
    computer = kit_of(position.game).require_computer()
    return computer.engine().search(position, computer.analysis, 0)[0]


def chance_after(position: Position, move: Move) -> float:
    """Of the team that makes a move winning, a draw counting half."""
    after = position.play(move)
    if result := after.result:
        return float(result.winner == position.team) if result.winner else 0.5
    if not after.rolls():
        chance = best_move(after).chance
        return chance if after.team == position.team else 1 - chance
    if after == position.play((best := best_move(position)).move):
        return best.chance
    computer = kit_of(position.game).require_computer()
    return computer.engine().search(position, computer.analysis, 0, wanted=0, also=move)[0].chance


def quick_move(position: Position) -> Move:
    """For the turns of a line."""
    computer = kit_of(position.game).require_computer()
    effort = replace(computer.analysis, work=computer.analysis.work // _QUICKER)
    move: Move = computer.engine().search(position, effort, 0)[0].move
    return move

"""Why a move is good or bad. Where no short reason holds, this says what the move changes."""

from dataclasses import replace

from pipworks.coach.judgement import best_move, next_in_line
from pipworks.core.contracts.coaching import Reason
from pipworks.core.game import Move, Position
from pipworks.games import kit_of


def in_favour(position: Position, move: Move) -> Reason:
    kit = kit_of(position.game)
    reason = kit.require_coaching().in_favour(position, move, next_in_line)
    return replace(reason, why=reason.why or kit.narration.narrate(position, move))


def against(position: Position, move: Move, better: Move | None) -> Reason:
    """Without `better`, it is set beside the engine's move, and `why` does not give that away."""
    kit, other = kit_of(position.game), better or best_move(position).move
    reason = kit.require_coaching().against(position, move, other, next_in_line)
    if not reason.why:
        played, instead = (kit.narration.narrate(position, each) for each in (move, other))
        reason = replace(reason, why=f"{played[:-1]}; with {other}, {instead}", fault=played)
    return reason if better else replace(reason, why=reason.fault, better_line=())

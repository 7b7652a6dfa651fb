"""Why a move is good or bad. Where no short reason holds, this says what the move changes."""

from dataclasses import replace

from pipworks.coach.judgement import best_move, quick_move
from pipworks.core.contracts.coaching import Reason
from pipworks.core.game import Move, Position
from pipworks.games import kit_of


def in_favour(position: Position, move: Move) -> Reason:
    kit = kit_of(position.game)
    reason = kit.require_coaching().in_favour(position, move, quick_move)
    forced = "There is no choice: " * (len(position.moves()) == 1)
    return replace(reason, why=reason.why or forced + kit.narration.narrate(position, move))


def against(position: Position, move: Move, better: Move | None) -> Reason:
    """Without `better`, it is set beside the engine's move, and `why` does not give that away."""
    kit, other = kit_of(position.game), better or best_move(position).move
    after = position.play(move)

    def choose(each: Position) -> Move:
        """The reply that the verdict rests on is the one to show."""
        reply: Move = best_move(each).move if each == after else quick_move(each)
        return reply

    reason = kit.require_coaching().against(position, move, other, choose)
    if not reason.why:
        played, instead = (kit.narration.narrate(position, each) for each in (move, other))
        reason = replace(reason, why=f"{played[:-1]}; with {other}, {instead}", fault=played)
    return reason if better else replace(reason, why=reason.fault, better_line=())

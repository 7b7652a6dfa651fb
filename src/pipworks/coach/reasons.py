"""Why a move is good or bad. A fault is named only if, by the engine, it explains the loss."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from pipworks.coach.accounting import FaultTest
from pipworks.coach.judgement import best_move, chance_after, quick_move
from pipworks.coach.wins import fastest_win, turns_to_win
from pipworks.core.contracts.coaching import Analyst, Reason
from pipworks.core.game import Move, Position
from pipworks.core.language import tr
from pipworks.games import kit_of

DEEPER = tr(
    "The reason lies deeper than any one idea. Play through the next moves to see what follows."
)
FORCED = tr("This is the only move that the rules allow.")


def in_favour(position: Position, move: Move) -> Reason:
    """Where the move has no merit to name, this says what it does."""
    kit = kit_of(position.game)
    analyst = _analyst(position, None, is_forced=bool(turns_to_win(position, move)))
    reason = kit.require_coaching().in_favour(position, move, analyst)
    if reason.why:
        return reason
    why = FORCED if len(position.moves()) == 1 else kit.narration.narrate(position, move)
    spots = dict.fromkeys(p for each in kit.narration.effects(position, move) for p in each.places)
    return replace(reason, why=why, spots=tuple(spots))


def against(
    position: Position, move: Move, better: Move | None, at_level: Callable[[float], float] = float
) -> Reason:
    """Without `better`, it is set beside the engine's move, and `why` does not give that away.

    `at_level` turns the engine's chance into that of the players.
    """
    coaching, other = kit_of(position.game).require_coaching(), better or best_move(position).move
    is_forced = best_move(position).chance == 1 or chance_after(position, move) == 0
    analyst = _analyst(position, position.play(move), is_forced=is_forced)
    test = FaultTest(position, move, at_level)
    faults = coaching.faults(position, move, other, analyst)
    reason = next((each.reason for each in faults if test.passes(each.is_shared_by)), None)
    if not reason:
        line, better_line = (coaching.line(position, each, analyst) for each in (move, other))
        reason = Reason(line, why=DEEPER, fault=DEEPER, better_line=better_line)
    if better:
        return reason
    return replace(reason, why=reason.fault, spots=reason.fault_spots, better_line=())


def _analyst(root: Position, after: Position | None, *, is_forced: bool) -> Analyst:
    """Where a win is forced, its line must show that."""

    def choose(position: Position) -> Move:
        """The reply that the verdict rests on is the one to show."""
        if position == after:
            return cast(Move, best_move(position).move)
        wins = fastest_win(position, is_thorough=False)[1] if is_forced else []
        move = quick_move(position)
        return wins[0] if wins and move not in wins else move

    def wins_in(position: Position, move: Move) -> int:
        """A proof is dear, so it is not tried where a search has found no win."""
        is_searched = position == after or (position == root and after is not None)
        return 0 if is_searched and best_move(position).chance < 1 else turns_to_win(position, move)

    return Analyst(choose, wins_in)

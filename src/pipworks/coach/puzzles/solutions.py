"""The lines that solve a forced win."""

from pipworks.coach.puzzles.puzzle import Line
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.puzzles import Prover
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_GLANCE = Effort(work=3000)
_NATURAL_REPLIES = 6


def winning_lines(prover: Prover, position: Position, turns: int) -> list[Line]:
    """Each way to win against one longest defence, where the fastest win takes `turns`.

    Of the moves that win at once, one stands for all.
    """
    moves = sorted(prover.winning_moves(position, turns), key=lambda move: len(str(move)))
    if turns == 1:
        return [(str(move),) for move in moves[:1]] or [()]
    lines: list[Line] = []
    for move in moves:
        after = position.play(move)
        reply = _defence(prover, after, turns - 1)
        rest = winning_lines(prover, after.play(reply), turns - 1)
        lines += [(str(move), str(reply), *line) for line in rest]
    return lines


def _defence(prover: Prover, position: Position, turns: int) -> Move:
    """Of the replies that hold out for all these turns, a natural one that leaves fewest wins."""
    if turns > 1:
        longest = prover.saving_moves(position, turns - 1)
    else:
        longest = [move for move in position.moves() if not position.play(move).result]
    engine = kit_of(position.game).require_computer().engine()
    liked = [each.move for each in engine.search(position, _GLANCE, 0, _NATURAL_REPLIES)]
    replies = [move for move in liked if move in longest] or longest[:_NATURAL_REPLIES] or liked
    return min(replies, key=lambda move: len(prover.winning_moves(position.play(move), turns)))

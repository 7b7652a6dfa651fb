"""What to tell a solver after a try."""

from collections.abc import Collection
from itertools import takewhile

from pipworks.coach.judgement import best_move
from pipworks.coach.puzzles.puzzle import WIN, Line, Puzzle, position_after
from pipworks.coach.reasons import against
from pipworks.coach.wins import has_won
from pipworks.core.contracts.coaching import NO_SHORT_REASON, Reason
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def task_of(puzzle: Puzzle) -> str:
    """What the solver is asked to do, as a sentence."""
    if WIN in puzzle.themes:
        return f"{_name(puzzle.position)} to play and win in {_NUMBERS[_turns_left(puzzle, ())]}."
    return f"Find the best move for {_name(puzzle.position)}."


def why_not(puzzle: Puzzle, played: Line, move: Move) -> Reason:
    """For a wrong move after the right steps `played`. It does not give the answer away."""
    position = position_after(puzzle.position, played)
    after = position.play(move)
    if after.result:
        return Reason((), why=f"{kit_of(after.game).narration.ending(after.game, after.result)}.")
    if WIN in puzzle.themes:
        return _why_no_win(after, _turns_left(puzzle, played))
    return fault_of(position, move, [line[0] for line in (puzzle.solution, *puzzle.alternatives)])


def fault_of(position: Position, move: Move, answers: Collection[str]) -> Reason:
    """Of a move that is known to be worse than the answers. Its line stops short of those."""
    reason = against(position, move, None)
    line = tuple(takewhile(lambda step: step not in answers, reason.line))
    while line and position_after(position.play(move), line[:-1]).rolls():
        line = line[:-1]
    more = " Another move does more." if reason.topic == NO_SHORT_REASON else ""
    return Reason(line, why=reason.why + more)


def _why_no_win(after: Position, turns: int) -> Reason:
    if turns == 1:
        return Reason((), why="This does not end the game, and another move does.")
    reply, narration = best_move(after).move, kit_of(after.game).narration
    if turns == 2:  # Then the rules alone can find an escape.
        reply = next(each for each in (reply, *after.moves()) if _escapes(after, each))
    outcome = after.play(reply).result
    if outcome:
        sequel = narration.ending(after.game, outcome, f"after {reply}") + "."
    elif turns == 2:
        sequel = f"After {reply}, no move of yours ends the game."
    else:
        sequel = f"The computer would answer {reply}."
    return Reason((str(reply),), why=f"This does not force a win in {_NUMBERS[turns]}. {sequel}")


def _escapes(position: Position, reply: Move) -> bool:
    after = position.play(reply)
    if after.result:
        return after.result.winner in (position.team, None)
    return not any(has_won(after, after.play(move)) for move in after.moves())


def _turns_left(puzzle: Puzzle, played: Line) -> int:
    return (len(puzzle.solution) - len(played) + 1) // 2


def _name(position: Position) -> str:
    return kit_of(position.game).narration.seat_names[position.seat]

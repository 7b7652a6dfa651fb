"""What to tell a solver after a try."""

from collections.abc import Collection
from itertools import takewhile

from pipworks.coach.judgement import best_move
from pipworks.coach.puzzles.puzzle import WIN, Line, Puzzle, position_after
from pipworks.coach.reasons import against
from pipworks.coach.wins import has_won
from pipworks.core.contracts.coaching import Reason
from pipworks.core.game import Move, Position
from pipworks.core.language import joined, tr
from pipworks.core.text import sentence
from pipworks.games import kit_of


def task_of(puzzle: Puzzle) -> str:
    """What the solver is asked to do, as a sentence."""
    seat = kit_of(puzzle.position.game).narration.seat_names[puzzle.position.seat]
    if WIN not in puzzle.themes:
        return tr("Find the best move for {seat}.", seat=seat)
    return (
        tr("{seat} to play and win in one.", seat=seat),
        tr("{seat} to play and win in two.", seat=seat),
        tr("{seat} to play and win in three.", seat=seat),
    )[_turns_left(puzzle, ()) - 1]


def why_not(puzzle: Puzzle, played: Line, move: Move) -> Reason:
    """For a wrong move after the right steps `played`. It does not give the answer away."""
    position = position_after(puzzle.position, played)
    after = position.play(move)
    if after.result:
        return Reason(
            (), why=sentence(kit_of(after.game).narration.ending(after.game, after.result))
        )
    if WIN in puzzle.themes:
        return _why_no_win(after, _turns_left(puzzle, played))
    return fault_of(position, move, [line[0] for line in (puzzle.solution, *puzzle.alternatives)])


def fault_of(position: Position, move: Move, answers: Collection[str]) -> Reason:
    """Of a move that is known to be worse than the answers. Its line stops short of those."""
    reason = against(position, move, None)
    line = tuple(takewhile(lambda step: step not in answers, reason.line))
    while line and position_after(position.play(move), line[:-1]).rolls():
        line = line[:-1]
    why = joined([reason.why, not reason.is_explained and tr("Another move does more.")])
    return Reason(line, reason.topic, why, spots=reason.fault_spots)


def _why_no_win(after: Position, turns: int) -> Reason:
    if turns == 1:
        return Reason((), why=tr("This does not end the game, and another move does."))
    reply, narration = best_move(after).move, kit_of(after.game).narration
    if turns == 2:  # Then the rules alone can find an escape.
        reply = next(each for each in (reply, *after.moves()) if _escapes(after, each))
    sequel = tr("The computer would answer {move}.", move=str(reply))
    if outcome := after.play(reply).result:
        sequel = joined([sequel, sentence(narration.ending(after.game, outcome))])
    elif turns == 2:
        sequel = tr("After {move}, no move of yours ends the game.", move=str(reply))
    in_two, in_three = (
        tr("This does not force a win in two."),
        tr("This does not force a win in three."),
    )
    return Reason((str(reply),), why=joined([in_two if turns == 2 else in_three, sequel]))


def _escapes(position: Position, reply: Move) -> bool:
    after = position.play(reply)
    if after.result:
        return after.result.winner in (position.team, None)
    return not any(has_won(after, after.play(move)) for move in after.moves())


def _turns_left(puzzle: Puzzle, played: Line) -> int:
    return (len(puzzle.solution) - len(played) + 1) // 2

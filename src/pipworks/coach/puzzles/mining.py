"""Finding the puzzles in a game. The same record always gives the same ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pipworks.bots import LEVELS
from pipworks.coach.judgement import best_move
from pipworks.coach.puzzles.puzzle import PLAN, WIN, Line, Puzzle, continuation
from pipworks.coach.puzzles.rating import least_rating, rating_of
from pipworks.coach.puzzles.solutions import winning_lines
from pipworks.coach.reasons import in_favour
from pipworks.coach.review import judge
from pipworks.coach.wins import fastest_win, prover_of
from pipworks.core.contracts.puzzles import Screen
from pipworks.core.game import Move, Position
from pipworks.games import kit_of
from pipworks.records import Record

Wanted = Callable[[Puzzle], bool]

_ROUNDS_APART = 4  # Nearer puzzles of one game would look alike.
_FEWEST_MOVES = 3
_HOPEFUL = 0.35
"""The best move leaves at least this chance, and any other at most the rest: the game is open."""
_COMPARED = 3  # The best move, its twin, and another.
_IDLE = 1 / 3
"""A twin is as good within this share of the margin. Further off, it spoils the puzzle."""


def mine(
    record: Record, wanted: Wanted = lambda puzzle: True, *, only_wins: bool = False
) -> list[tuple[int, Puzzle]]:
    """The puzzles of a game, in order, each with the number of moves played before it.

    Those that are not `wanted` are dropped before the longest search, which saves its time.
    """
    positions = [each for each in record.positions if each.moves()]
    apart = _ROUNDS_APART * len(record.game.seats)
    found: dict[int, Puzzle] = {}
    for ply, find in _prospects(positions, only_wins):
        is_new = all(abs(ply - other) >= apart for other in found)
        if is_new and (puzzle := find(positions[ply], wanted)):
            answers = {each.solution[0] for each in found.values()}
            if puzzle.solution[0] not in answers:
                found[ply] = puzzle
    return sorted(found.items())


def with_its_plan(puzzle: Puzzle) -> Puzzle:
    """Its last theme is then the plan by which the coach explains the answer."""
    position, themes = puzzle.position, [t for t in puzzle.themes if not t.startswith(PLAN)]
    reason = in_favour(position, kit_of(position.game).notation.parse_move(puzzle.solution[0]))
    return replace(puzzle, themes=(*themes, *[PLAN + reason.topic] * reason.is_explained))


def _prospects(
    positions: Sequence[Position], only_wins: bool
) -> Iterator[tuple[int, Callable[[Position, Wanted], Puzzle | None]]]:
    """Where to look, and for what: the longest wins first, and wins in one last."""
    wins = {ply: _turns_to_win(position) for ply, position in enumerate(positions)}
    for ply in sorted(wins, key=lambda ply: (wins[ply] == 1, -wins[ply])):
        if (wins[ply] or not only_wins) and len(positions[ply].moves()) >= _FEWEST_MOVES:
            yield ply, _proved_win if wins[ply] else best_move_puzzle


def _turns_to_win(position: Position, *, is_thorough: bool = False) -> int:
    return fastest_win(position, is_thorough=is_thorough)[0] if prover_of(position.game) else 0


def _proved_win(position: Position, wanted: Wanted) -> Puzzle | None:
    puzzling = kit_of(position.game).require_puzzles()
    assert puzzling.prover
    prover = puzzling.prover()
    turns, moves = fastest_win(position)
    if len(set(map(puzzling.idea, moves))) != 1:
        return None
    lines = winning_lines(prover, position, turns)
    if any(len(line) != 2 * turns - 1 for line in lines):  # The loser must end the game itself.
        return None
    puzzle = _puzzle(position, lines, (WIN, f"{WIN}-in-{turns}"))
    return with_its_plan(puzzle) if wanted(puzzle) else None


def best_move_puzzle(position: Position, wanted: Wanted) -> Puzzle | None:
    *cheap, deepest = kit_of(position.game).require_puzzles().screens
    answers = _answers(position, cheap)
    if not answers or position.play(answers[0]).result:
        return None
    if _turns_to_win(position, is_thorough=True):
        return _proved_win(position, wanted)
    puzzle = with_its_plan(_puzzle(position, [(str(move),) for move in answers]))
    if not (wanted(puzzle) and is_fit_to_set(puzzle)):
        return None
    confirmed = _answers(position, [deepest])
    if confirmed == answers:
        return puzzle
    if set(confirmed) != set(answers):
        return None
    reordered = with_its_plan(_puzzle(position, [(str(move),) for move in confirmed]))
    return reordered if is_fit_to_set(reordered) else None


def is_fit_to_set(puzzle: Puzzle) -> bool:
    """Of one that is no win. It is not obvious, and the coach agrees and can say why."""
    position, lines = puzzle.position, (puzzle.solution, *puzzle.alternatives)
    return (
        puzzle.rating > least_rating(puzzle)
        and any(theme.startswith(PLAN) for theme in puzzle.themes)
        and continuation(puzzle, (), best_move(position).move) is not None
        and not any(judge(position, answer, level).label for (answer,) in lines for level in LEVELS)
    )


def _answers(position: Position, screens: Sequence[Screen]) -> list[Move]:
    """The best move, and any twin that is as good, if every screen sets them far above the rest."""
    kit = kit_of(position.game)
    idea = kit.require_puzzles().idea
    for effort, margin in screens:
        scored = kit.require_computer().engine().search(position, effort, 0, _COMPARED)
        best = scored[0]
        near = [each for each in scored if best.chance - each.chance < margin]
        if len({idea(each.move) for each in near}) > 1 or near == scored:
            return []
        if best.chance < _HOPEFUL or scored[len(near)].chance > 1 - _HOPEFUL:
            return []
    is_clear = best.chance - near[-1].chance < _IDLE * margin
    return [each.move for each in near] if is_clear else []


def _puzzle(position: Position, lines: Sequence[Line], themes: tuple[str, ...] = ()) -> Puzzle:
    kit = kit_of(position.game)
    moves = [kit.notation.parse_move(text) for text in lines[0]]
    themes += tuple(kit.require_puzzles().themes_of(position, moves))
    unrated = Puzzle(position, lines[0], 0, themes, tuple(lines[1:]))
    return replace(unrated, rating=rating_of(unrated))

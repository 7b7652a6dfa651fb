"""What the puzzles page asks, and is answered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.app.arguments import Count, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.study.coach import Explanation
from pipworks.coach.puzzles.explaining import fault_of, task_of, why_not
from pipworks.coach.puzzles.puzzle import (
    WIN,
    Line,
    Puzzle,
    continuation,
    position_after,
    themes_in,
)
from pipworks.coach.puzzles.shipped import Row, shipped
from pipworks.coach.reasons import in_favour
from pipworks.coach.review import judge
from pipworks.coach.wins import wins_soonest
from pipworks.core.contracts.puzzles import Theme
from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import Game, Move
from pipworks.core.language import joined, tr
from pipworks.games import KITS, kit_of, load_written, preset_of
from pipworks.games.rule_sets import rule_sets, title_of


@dataclass(frozen=True)
class ListedPuzzle:
    id: str
    rating: int
    themes: Sequence[str]


@dataclass(frozen=True)
class PuzzleView(ListedPuzzle):
    position: str
    task: str
    solution: Sequence[str]
    is_win: bool


@dataclass(frozen=True)
class OwnTry(Explanation):
    is_right: bool


@dataclass(frozen=True)
class Shelf:
    """The puzzles under one set of rules."""

    game: str
    title: str
    size: int


def shelves(name: str) -> list[Shelf]:
    """In the order of the rule sets, and then any others."""
    sizes = Counter(row.game for row in shipped(name).values())
    games = dict.fromkeys(
        [*(each.game for each in rule_sets(KITS[name])), *map(load_written, sizes)]
    )
    return [
        Shelf(str(game), title_of(game, 26), sizes[str(game)])
        for game in games
        if sizes[str(game)] and not ((preset := preset_of(game)) and preset.retired)
    ]


def themes(game: Game) -> list[tuple[str, Theme, int]]:
    """Each that a puzzle under these rules has, and how many do."""
    counts = Counter(theme for row in _rows(game) for theme in row.themes)
    known = themes_in(game)
    return [(name, theme, counts[name]) for name, theme in known.items() if counts[name]]


def _rows(game: Game) -> list[Row]:
    return [row for row in shipped(game.name).values() if row.game == str(game)]


def _puzzle(game: str, key: str) -> Puzzle:
    rules = load_written(game)
    row = shipped(rules.name).get(key)
    if not row or row.game != str(rules):
        raise NotFoundError(tr("there is no such puzzle"))
    return row.puzzle()


def _asked(game: str, key: str, played: Sequence[str], move: str) -> tuple[Puzzle, Line, Move]:
    puzzle, steps = _puzzle(game, key), tuple(played)
    lines = (puzzle.solution, *puzzle.alternatives)
    if not any(line[:at] == steps for line in lines for at in range(0, len(line), 2)):
        raise IllegalMoveError("those moves are not the start of this puzzle's solution")
    return puzzle, steps, kit_of(puzzle.position.game).notation.parse_move(move)


@operation("puzzles/list", Queue.PAGES)
def listing(game: Notation) -> list[ListedPuzzle]:
    return [ListedPuzzle(row.id, row.rating, row.themes) for row in _rows(load_written(game))]


@operation("puzzles/show", Queue.PAGES)
def shown(game: Notation, puzzle: Notation) -> PuzzleView:
    found = _puzzle(game, puzzle)
    position, task, is_win = str(found.position), task_of(found), WIN in found.themes
    return PuzzleView(puzzle, found.rating, found.themes, position, task, found.solution, is_win)


@operation("puzzles/check", Queue.PAGES)
def checked(
    game: Notation, puzzle: Notation, played: Sequence[Notation], move: Notation
) -> Line | None:
    """The whole line that a right move belongs to, or None for a wrong one."""
    return continuation(*_asked(game, puzzle, played, move))


@operation("puzzles/explain", Queue.HINTS, needs_engine=True)
def explained(
    game: Notation, puzzle: Notation, played: Sequence[Notation], move: Notation
) -> Explanation:
    """Why a move is right, or wrong."""
    found, steps, tried = _asked(game, puzzle, played, move)
    if continuation(found, steps, tried):
        reason = in_favour(position_after(found.position, steps), tried)
    else:
        reason = why_not(found, steps, tried)
    return Explanation.of(reason)


@operation("puzzles/own-try", Queue.HINTS, needs_engine=True)
def own_try(
    game: Notation,
    position: Notation,
    move: Notation,
    mistake: Notation,
    better: Notation,
    rating: Count | None = None,
) -> OwnTry:
    """Where the solver once made a mistake, any move that its review would let pass is right."""
    start = load_written(game).parse(position)
    tried, after = kit_of(start.game).notation.parse_move(move), start.play(move)
    is_repeated = after == start.play(mistake)
    is_best = after == start.play(better) or wins_soonest(start, tried)
    if is_best or not (is_repeated or judge(start, tried, rating).label):
        reason = in_favour(start, tried)
        return OwnTry(reason.why, reason.line, reason.topic, reason.spots, True)
    reason = fault_of(start, tried, [better])
    why = joined([is_repeated and tr("That is what you played."), reason.why])
    return OwnTry(why, reason.line, reason.topic, reason.spots, False)

"""One game's record: its start, its rolls and moves, and its tags."""

import re
from collections.abc import Iterable, Iterator

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.files import StrPath, write_text
from pipworks.core.game import DARK, LIGHT, Game, Move, Position, Result
from pipworks.core.language import number, tr
from pipworks.core.text import compact, one_line, quoted, require_text, unknown
from pipworks.games import kit_of
from pipworks.records import writer
from pipworks.records.start_tags import speaks_of_a_start
from pipworks.records.steps import (
    BRACES,
    GLYPHS,
    MARK,
    MOVE,
    ROLL,
    Note,
    Notes,
    Step,
    noted,
    tidied,
)

GAME, POSITION, RESULT, TERMINATION = "Game", "Position", "Result", "Termination"
DRAW, UNFINISHED = "draw", "*"
FORFEIT = "forfeit"
"""Why a game ended in which a user's own bot failed."""
TAG_NAME = r"[^\W\d][\w-]*"


class Record:
    """A game so far. Every step in it is legal, and `str(record)` is its `.pip` text."""

    def __init__(self, start: Game | Position) -> None:
        if not isinstance(start, Game | Position):
            raise ParseError(f"a record starts from a game or a position, not {quoted(start)}")
        self._positions = [start.start() if isinstance(start, Game) else start]
        self._steps: list[Step] = []
        self._notes: dict[int, Notes] = {}
        self._moves = self._side_moves = 0
        self._introduction = ""
        self._stopped: Result | None = None
        self.tags: dict[str, str] = {}
        """Every tag but Game, Position and Result, which follow from the record itself."""

    @property
    def game(self) -> Game:
        return self._positions[0].game

    @property
    def position(self) -> Position:
        """The position after the last step."""
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each step."""
        return tuple(self._positions)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The main line."""
        steps = self._steps.copy()
        for index, notes in sorted(self._notes.items()):
            steps[index] = noted(steps[index], [*steps[index].notes, *notes.written])
            if rerolls := [note.line for note in notes.written if note.kind == "reroll"]:
                steps[index - 1] = noted(steps[index - 1], steps[index - 1].notes, rerolls)
        return tuple(steps)

    @property
    def is_empty(self) -> bool:
        return not self._steps

    @property
    def introduction(self) -> str:
        """The comment before the first step."""
        return self._introduction

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return self._moves

    @property
    def result(self) -> Result | None:
        """The rules' result, or the one given to `stop`, or None while the game is unfinished."""
        return self._stopped or self.position.result

    def roll(self, roll: str) -> None:
        self._require_going()
        rolled = self.position.with_roll(roll)
        self._positions.append(rolled)
        self._steps.append(Step(ROLL, str(kit_of(self.game).pending_roll(rolled))))

    def play(self, move: Move | str) -> None:
        self._require_going()
        self._require_room(1)
        parsed = kit_of(self.game).notation.parse_move(move) if isinstance(move, str) else move
        self._positions.append(self.position.play(parsed))
        self._steps.append(Step(MOVE, str(parsed)))
        self._moves += 1

    def comment(self, text: str) -> None:
        """Add a remark after the last step, or before the first if there is none yet."""
        words = tidied(require_text(text, "a comment"))
        if not self._steps:
            self._introduction = f"{self._introduction} {words}".strip()
        elif words:
            self._notes_on(len(self._steps) - 1).written.append(Note("remark", words))

    def mark(self, sign: str) -> None:
        """Mark the last step with a sign such as `!`, `?!` or `±`, or a glyph such as `$1`."""
        sign = compact(require_text(sign, "a mark")).upper()
        if not re.fullmatch(MARK, sign):
            raise ParseError(
                tr("{text} is not a mark, as !, ?!, +-, N and $1 to $255 are", text=quoted(sign))
            )
        if not self._steps:
            raise IllegalMoveError(tr("a mark stands after its move"))
        self._notes_on(len(self._steps) - 1).written.append(Note("mark", GLYPHS.get(sign, sign)))

    def variation(self, *, with_roll: bool = False) -> "Record":
        """An empty record that starts before the last step, or before that move's roll."""
        if not self._steps:
            raise IllegalMoveError(tr("a variation stands after the move that it replaces"))
        back = 1 + (with_roll and [step.kind for step in self._steps[-2:]] == [ROLL, MOVE])
        return Record(self._positions[-1 - back])

    def add_variation(self, line: "Record") -> None:
        """Keep the steps of a record that `variation` gave, as played instead of ours."""
        if not isinstance(line, Record) or not line._steps:
            raise ParseError(
                tr("a variation needs a move. A remark goes in {open}braces{close}", **BRACES)
            )
        starts = (self._positions[-2:-1], self._positions[-3:-2])
        if line._positions[:1] not in starts:
            raise IllegalMoveError(tr("a variation starts where the step that it replaces did"))
        last = len(self._steps) - 1
        at = last - starts.index(line._positions[:1])
        depth = 1 + max((notes.depth for notes in line._notes.values()), default=0)
        if depth > limits.VARIATION_DEPTH:
            raise too_deep()
        self._require_room(moves := max(1, line._moves + line._side_moves))
        first, *rest = line.steps
        preface = line._introduction
        repeats_roll = at < last and first.text == self._steps[at].text
        if repeats_roll and first.kind == ROLL and rest and not first.variations:
            at, preface, (first, *rest) = last, f"{preface} {first.comment}".strip(), rest
        if preface:
            rerolls = first.variations[sum(note.kind == "variation" for note in first.notes) :]
            first = noted(first, [Note("preface", preface), *first.notes], rerolls)
        note = Note("variation", line=(first, *rest))
        if at < last and self._steps[at].kind == ROLL and last in self._notes:
            at, note = last, note._replace(kind="reroll")  # It stays behind what the move has.
        notes = self._notes_on(at)
        notes.written.append(note)
        notes.moves, notes.depth = notes.moves + moves, max(notes.depth, depth)
        self._side_moves += moves

    def _notes_on(self, index: int) -> Notes:
        return self._notes.setdefault(index, Notes())

    def _require_room(self, moves: int) -> None:
        if self._moves + self._side_moves + moves > limits.MOVES:
            raise LimitError(
                tr(
                    "a game has at most {most} moves, with its variations",
                    most=number(limits.MOVES),
                )
            )

    def stop(self, winner: str | None, reason: str) -> None:
        """End the game outside the rules: by resignation, agreement or time."""
        self._require_going()
        if winner not in (LIGHT, DARK, None):
            raise unknown(tr("winner"), winner, (LIGHT, DARK))
        if winner is None and not kit_of(self.game).has_draws:
            raise IllegalMoveError(tr("there is no draw in {game}", game=self.game.title))
        if not one_line(require_text(reason, "a reason")):
            raise ParseError(tr("a game that is stopped needs a reason, such as resignation"))
        self._stopped = Result(winner, reason)
        self.tags[TERMINATION] = reason

    def undo(self) -> None:
        """Take back a `stop` if there was one, and otherwise the last step."""
        if self._stopped:
            self._stopped = None
            self.tags.pop(TERMINATION, None)
        elif self._steps:
            self._positions.pop()
            self._moves -= self._steps.pop().kind == MOVE
            self._side_moves -= self._notes.pop(len(self._steps), Notes()).moves
        else:
            raise IllegalMoveError(tr("there is nothing to undo"))

    def _require_going(self) -> None:
        if self.result:
            raise IllegalMoveError(tr("the game is over"))

    def __str__(self) -> str:
        header = [writer.tag(name, value) for name, value in self._header()]
        body = [writer.braced(self._introduction)] if self._introduction else []
        body += writer.rounds(self.steps, len(self.game.seats))
        return "\n".join([*header, "", *body] if body else header) + "\n"

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {self._moves} moves, {self.result or 'unfinished'}>"

    def _header(self) -> Iterator[tuple[str, str]]:
        yield GAME, str(self.game)
        tags = dict(self._own_tags())
        start = self._positions[0]
        if start != self.game.start() or any(
            speaks_of_a_start(*tag, start.game) for tag in tags.items()
        ):
            yield POSITION, str(start)
        yield from tags.items()
        yield RESULT, result_word(self.result)

    def _own_tags(self) -> Iterator[tuple[str, str]]:
        taken = {GAME.lower(), POSITION.lower(), RESULT.lower()}
        reason = {TERMINATION: self._stopped.reason} if self._stopped else {}
        for name, value in (self.tags | reason).items():
            if not re.fullmatch(TAG_NAME, require_text(name, "a tag's name")):
                raise ParseError(tr("a tag's name is one word, and {tag} is not", tag=quoted(name)))
            if name.lower() in taken:
                raise ParseError(tr("the record already has the tag {tag}", tag=quoted(name)))
            taken.add(name.lower())
            yield name, require_text(value, f"the tag {name}")


def too_deep() -> LimitError:
    return LimitError(tr("variations are nested at most {most} deep", most=limits.VARIATION_DEPTH))


def result_word(result: Result | None) -> str:
    """A result as the Result tag gives it."""
    return (result.winner or DRAW) if result else UNFINISHED


def texts_of(records: Iterable[Record]) -> Iterator[str]:
    """The pieces of a file that holds them."""
    for index, record in enumerate(records):
        if not isinstance(record, Record):
            raise ParseError(f"write_records takes records, then a path; not {quoted(record)}")
        yield ("\n" if index else "") + str(record)


def write_records(records: Record | Iterable[Record], path: StrPath) -> None:
    """Write one record or many to a file. If that fails, the file keeps its old contents."""
    write_text(path, texts_of(records if isinstance(records, Iterable) else [records]))

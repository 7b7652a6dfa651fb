"""One game's record: its start, its rolls and moves, and its tags."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.files import StrPath, write_text
from pipworks.core.game import DARK, LIGHT, Game, Move, Position, Result
from pipworks.core.text import one_line, quoted, require_text, unknown
from pipworks.games import kit_of

GAME, POSITION, RESULT, TERMINATION = "Game", "Position", "Result", "Termination"
DRAW, UNFINISHED = "draw", "*"
TAG_NAME = r"[^\W\d][\w-]*"


@dataclass(frozen=True, slots=True)
class Step:
    """A roll or a move, in its standard notation, and the comment that follows it."""

    kind: str
    """"roll" or "move"."""
    text: str
    comment: str = ""


class Record:
    """A game so far. Every step in it is legal, and `str(record)` is its `.pip` text."""

    def __init__(self, start: Game | Position) -> None:
        if not isinstance(start, Game | Position):
            raise ParseError(f"a record starts from a game or a position, not {quoted(start)}")
        self._positions = [start.start() if isinstance(start, Game) else start]
        self._steps: list[Step] = []
        self._moves = 0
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
        return tuple(self._steps)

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
        self._steps.append(Step("roll", str(kit_of(self.game).pending_roll(rolled))))

    def play(self, move: Move | str) -> None:
        self._require_going()
        if self._moves >= limits.MOVES:
            raise LimitError(f"a game has at most {limits.MOVES:,} moves")
        parsed = kit_of(self.game).notation.parse_move(move) if isinstance(move, str) else move
        self._positions.append(self.position.play(parsed))
        self._steps.append(Step("move", str(parsed)))
        self._moves += 1

    def comment(self, text: str) -> None:
        """Add a remark after the last step, or before the first if there is none yet."""
        words = " ".join(one_line(require_text(text, "a comment")).split())
        if self._steps:
            last = self._steps[-1]
            self._steps[-1] = replace(last, comment=f"{last.comment} {words}".strip())
        else:
            self._introduction = f"{self._introduction} {words}".strip()

    def stop(self, winner: str | None, reason: str) -> None:
        """End the game outside the rules: by resignation, agreement or time."""
        self._require_going()
        if winner not in (LIGHT, DARK, None):
            raise unknown("winner", winner, (LIGHT, DARK))
        if winner is None and not kit_of(self.game).has_draws:
            raise IllegalMoveError(f"there is no draw in {self.game.title}")
        if not one_line(require_text(reason, "a reason")):
            raise ParseError("a game that is stopped needs a reason, such as resignation")
        self._stopped = Result(winner, reason)
        self.tags[TERMINATION] = reason

    def undo(self) -> None:
        """Take back a `stop` if there was one, and otherwise the last step."""
        if self._stopped:
            self._stopped = None
            self.tags.pop(TERMINATION, None)
        elif self._steps:
            self._positions.pop()
            self._moves -= self._steps.pop().kind == "move"
        else:
            raise IllegalMoveError("there is nothing to undo")

    def _require_going(self) -> None:
        if self.result:
            raise IllegalMoveError("the game is over")

    def __str__(self) -> str:
        header = [f'[{name} "{_escaped(value, _IN_TAGS)}"]' for name, value in self._header()]
        body = [_braced(self._introduction)] if self._introduction else []
        body += [f"{number}. {' '.join(words)}" for number, words in enumerate(self._rounds(), 1)]
        return "\n".join([*header, "", *body] if body else header) + "\n"

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {self._moves} moves, {self.result or 'unfinished'}>"

    def _header(self) -> Iterator[tuple[str, str]]:
        yield GAME, str(self.game)
        if self._positions[0] != self.game.start():
            yield POSITION, str(self._positions[0])
        taken = {GAME.lower(), POSITION.lower(), RESULT.lower()}
        reason = {TERMINATION: self._stopped.reason} if self._stopped else {}
        for name, value in (self.tags | reason).items():
            if not re.fullmatch(TAG_NAME, require_text(name, "a tag's name")):
                raise ParseError(f"a tag's name is one word, and {quoted(name)} is not")
            if name.lower() in taken:
                raise ParseError(f"the record already has the tag {quoted(name)}")
            taken.add(name.lower())
            yield name, require_text(value, f"the tag {name}")
        yield RESULT, result_word(self.result)

    def _rounds(self) -> Iterator[list[str]]:
        words: list[str] = []
        moves = 0
        for step in self._steps:
            words += [step.text, _braced(step.comment)] if step.comment else [step.text]
            moves += step.kind == "move"
            if moves == len(self.game.seats):
                yield words
                words, moves = [], 0
        if words:
            yield words


def result_word(result: Result | None) -> str:
    """A result as the Result tag gives it."""
    return (result.winner or DRAW) if result else UNFINISHED


_IN_TAGS, _IN_COMMENTS = re.compile(r'[\\"]'), re.compile(r"[\\{}]")


def _escaped(text: str, special: re.Pattern[str]) -> str:
    return special.sub(r"\\\g<0>", one_line(text))


def _braced(comment: str) -> str:
    return "{" + _escaped(comment, _IN_COMMENTS) + "}"


def write_records(records: Record | Iterable[Record], path: StrPath) -> None:
    """Write one record or many to a file. If that fails, the file keeps its old contents."""

    def texts() -> Iterator[str]:
        for index, record in enumerate(records if isinstance(records, Iterable) else [records]):
            if not isinstance(record, Record):
                raise ParseError(f"write_records takes records, then a path; not {quoted(record)}")
            yield ("\n" if index else "") + str(record)

    write_text(path, texts())

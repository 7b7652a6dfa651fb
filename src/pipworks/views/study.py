"""What someone hands to the analysis board: a record, bare moves, or a position's text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile
from typing import Any, cast

from pipworks.core import limits
from pipworks.core.errors import ParseError, PipworksError, RecordError
from pipworks.core.files import text_lines
from pipworks.core.game import Game, Position
from pipworks.core.options import spelled
from pipworks.core.serialization import to_json
from pipworks.core.text import plain
from pipworks.games import KITS, load_written
from pipworks.records import Record, Step, scan_lines, writer
from pipworks.records.grammar import words_of
from pipworks.records.record import GAME, POSITION, TERMINATION
from pipworks.records.steps import MOVE, Note
from pipworks.views.state import Outcome

_MOST_GAMES, _FEW_VALUES = 200, 4
_GAME_TAG = re.compile(rf"\[\s*+{GAME}\s*+[^\s0-9]", re.IGNORECASE)


@dataclass(frozen=True)
class StudyNode:
    """A roll or a move, and the position after it. The root is the start, and neither."""

    kind: str
    text: str
    seat: str
    position: str
    ply: int
    """How many moves have been played, once it has."""
    comment: str
    marks: Sequence[str]
    parent: int
    children: list[int] = field(default_factory=list)
    """The first continues the line, and the others are its variations."""
    preface: str = ""
    """A comment before it, where it opens a variation."""
    afterword: str = ""
    """A comment after the variation that it opens."""


@dataclass(frozen=True)
class ListedGame:
    title: str
    record: str
    fault: str = ""


@dataclass(frozen=True)
class LoadedStudy:
    name: str
    game: str
    nodes: Sequence[StudyNode]
    tags: dict[str, str]
    stoppage: Outcome | None
    """An end outside the rules."""
    games: Sequence[ListedGame]
    """All in the file."""
    index: int


def study_json(contents: bytes, game: str, start: str) -> str:
    """For a worker. A long game costs more to hand over as objects than as text."""
    return to_json(read_study(contents, load_written(game).parse(start)))


def read_study(contents: bytes, start: Position) -> LoadedStudy:
    """The first sound game. `start` is that of the study which is open."""
    lines = list(text_lines(contents, "a record", limits.REQUEST_BYTES))
    if any(_GAME_TAG.search(plain(f"{line}.")) for line in lines):
        games = list(islice(scan_lines(lines), _MOST_GAMES + 1))
    else:
        games = [_untagged(lines, start)]
    if len(games) > _MOST_GAMES:
        raise ParseError(f"the analysis board takes a file of at most {_MOST_GAMES} games")
    record = next((game for game in games if isinstance(game, Record)), games[0])
    if isinstance(record, RecordError):
        raise record
    tags, stoppage = dict(record.tags), None
    if record.result and not record.position.result:
        stoppage = Outcome(cast("Any", record.result.winner), tags.pop(TERMINATION))
    nodes = [StudyNode("", "", "", str(record.positions[0]), 0, record.introduction, (), 0)]
    _graft(nodes, 0, record.positions[0], record.steps)
    listed = list(map(_listed, games))
    game = record.game
    return LoadedStudy(game.name, str(game), nodes, tags, stoppage, listed, games.index(record))


def _graft(
    nodes: list[StudyNode], parent: int, before: Position, steps: Sequence[Step], ending: str = ""
) -> None:
    """`ending` is the comment that follows these steps as a variation."""
    afterwords = dict(pair for step in steps for pair in _afterwords(step))
    for step in steps:
        is_move, own = step.kind == MOVE, len(nodes)
        after = before.play(step.text) if is_move else before.with_roll(step.text)
        notes = list(takewhile(lambda note: not note.line, step.notes))
        played = (step.kind, step.text, before.seat, str(after), nodes[parent].ply + is_move)
        remark, preface = _said(notes, "remark"), _said(notes, "preface")
        nodes.append(StudyNode(*played, remark, step.marks, parent, [], preface, ending))
        nodes[parent].children.append(own)
        for line in step.variations:
            _graft(nodes, parent, before, line, afterwords[id(line)])
        parent, before, ending = own, after, ""


def _afterwords(step: Step) -> Iterator[tuple[int, str]]:
    """By each variation's identity, as two may be equal."""
    starts = [index for index, note in enumerate(step.notes) if note.line]
    for start, end in pairwise([*starts, len(step.notes)]):
        yield id(step.notes[start].line), _said(step.notes[start:end], "remark")


def _said(notes: Sequence[Note], kind: str) -> str:
    return " ".join(note.text for note in notes if note.kind == kind)


def _listed(game: Record | RecordError) -> ListedGame:
    if isinstance(game, RecordError):
        return ListedGame(f"refused at line {game.line}", "", str(game))
    players = " – ".join(game.tags[team] for team in ("Light", "Dark") if team in game.tags)
    return ListedGame(
        f"{players[:60] or game.game.title}, {game.result or 'unfinished'}", str(game)
    )


def _untagged(lines: list[str], start: Position) -> Record:
    text = " ".join(lines)
    try:
        return Record(_position(text, start.game))
    except ParseError:
        opening = next(words_of(plain(text[:200]), start.game.name), None)
        if not opening or (opening.kind == "stray" and not re.match(r"[{\[>`]", opening.text)):
            raise
    try:
        return _moves_from(start, lines)
    except ParseError:
        with suppress(PipworksError):
            return _moves_from(start.game.start(), lines)
        raise


def _moves_from(start: Position, lines: list[str]) -> Record:
    tags = writer.tag(GAME, str(start.game)) + writer.tag(POSITION, str(start))
    (game, *others) = scan_lines([tags, *lines])
    for each in (game, *others):
        if isinstance(each, RecordError):
            raise ParseError(f"line {each.line - 1}: {each.reason}")
    assert isinstance(game, Record)
    return game


def _position(text: str, current: Game) -> Position:
    """A position's text does not name its game, so the first that it fits is taken."""
    for game in _candidates(current):
        with suppress(ParseError):
            return game.parse(text)
    return current.parse(text)


def _candidates(current: Game) -> Iterator[Game]:
    yield current
    for name, kit in KITS.items():
        yield load_written(name)
        for option in kit.options:
            for value in option.values if len(option.values) <= _FEW_VALUES else ():
                yield load_written(f"{name}({option.name}={spelled(value)})")

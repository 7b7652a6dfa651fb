"""What someone hands to the analysis board: a record, bare moves, or a position's text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile

from pipworks.app.arguments import Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.views.position import Outcome, outcome_of
from pipworks.core import limits
from pipworks.core.errors import ParseError, PipworksError, RecordError
from pipworks.core.files import text_lines
from pipworks.core.game import DARK, LIGHT, Game, Position, Result
from pipworks.core.language import joined, tr
from pipworks.core.options import spelled
from pipworks.core.text import one_line, plain
from pipworks.games import KITS, load_written
from pipworks.records import Record, Step, scan_lines, writer
from pipworks.records.grammar import words_of
from pipworks.records.record import GAME, POSITION, TERMINATION
from pipworks.records.sources import Source, sources_of
from pipworks.records.steps import MOVE, Note

_MOST_GAMES, _FEW_VALUES = 200, 4
_GAME_TAG = re.compile(rf"\[\s*+{GAME}\s*+[^\s0-9]", re.IGNORECASE)
_NO_GAME = tr(
    "this text holds no game. The analysis board opens a record, which starts with a tag such as "
    "{tag}, or bare moves, or a position",
    tag='[Game "hue"]',
)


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
    result: Outcome | None
    """If the rules end the game here."""
    children: list[int] = field(default_factory=list)
    """The first continues the line, and the others are its variations."""
    preface: str = ""
    """A comment before it, where it opens a variation."""
    afterword: str = ""
    """A comment after the variation that it opens."""
    after_move: int = 0
    """Of a variation that replaces a roll and stands after its move: which it is there, from 1."""


@dataclass(frozen=True)
class ListedGame:
    title: str
    record: str
    """Of a game that is refused, its text as it stood in the file."""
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


@operation("board/study", Queue.HINTS)
def open_study(file: bytes, /, game: Notation, start: Notation) -> LoadedStudy:
    return read_study(file, load_written(game).parse(start))


def read_study(contents: bytes, start: Position) -> LoadedStudy:
    """The first sound game. `start` is that of the study which is open."""
    lines = list(text_lines(contents, "a record", limits.REQUEST_BYTES))
    if not any(map(str.strip, lines)):
        raise ParseError(tr("there is nothing to open: it is empty"))
    if any(_GAME_TAG.search(plain(f"{line}.")) for line in lines):
        games = list(islice(scan_lines(lines, keeps_prose=True), _MOST_GAMES + 1))
    else:
        games = [_untagged(lines, start)]
    if len(games) > _MOST_GAMES:
        raise ParseError(
            tr("the analysis board takes a file of at most {number} games", number=_MOST_GAMES)
        )
    is_sound = all(isinstance(game, Record) for game in games)
    sources = [] if is_sound else sources_of(lines)
    listed = [
        _listed(game) if isinstance(game, Record) else _refused(game, sources[index])
        for index, game in enumerate(games)
    ]
    record = next((game for game in games if isinstance(game, Record)), None)
    if record is None:
        raise ParseError(joined((each.fault for each in listed), "\n"))
    tags, stoppage = dict(record.tags), None
    if record.result and not record.position.result:
        stoppage = outcome_of(Result(record.result.winner, tags.pop(TERMINATION)))
    first, game = record.positions[0], record.game
    root = StudyNode(
        "", "", "", str(first), 0, record.introduction, (), 0, outcome_of(first.result)
    )
    _graft(nodes := [root], 0, first, record.steps)
    return LoadedStudy(game.name, str(game), nodes, tags, stoppage, listed, games.index(record))


def _graft(
    nodes: list[StudyNode],
    parent: int,
    before: Position,
    steps: Sequence[Step],
    place: tuple[str, int] = ("", 0),
) -> None:
    """`place` has the `afterword` and `after_move` of these steps as a variation."""
    places = dict(pair for step in steps for pair in _places(step))
    for step in steps:
        is_move, own = step.kind == MOVE, len(nodes)
        after = before.play(step.text) if is_move else before.with_roll(step.text)
        notes = list(takewhile(lambda note: not note.line, step.notes))
        played = (step.kind, step.text, before.seat, str(after), nodes[parent].ply + is_move)
        remark, preface = _said(notes, "remark"), _said(notes, "preface")
        result = outcome_of(after.result)
        nodes.append(StudyNode(*played, remark, step.marks, parent, result, [], preface, *place))
        nodes[parent].children.append(own)
        for line in step.variations:
            _graft(nodes, parent, before, line, places[id(line)])
        parent, before, place = own, after, ("", 0)


def _places(step: Step) -> Iterator[tuple[int, tuple[str, int]]]:
    """By each variation's identity, as two may be equal."""
    starts = [index for index, note in enumerate(step.notes) if note.line]
    for number, (start, end) in enumerate(pairwise([*starts, len(step.notes)]), 1):
        note, afterword = step.notes[start], _said(step.notes[start:end], "remark")
        yield id(note.line), (afterword, number if note.kind == "reroll" else 0)


def _said(notes: Sequence[Note], kind: str) -> str:
    return " ".join(note.text for note in notes if note.kind == kind)


def _players(tags: Mapping[str, str]) -> str:
    return one_line(" – ".join(filter(None, map(tags.get, ("Light", "Dark")))))[:60]


def _listed(game: Record) -> ListedGame:
    title = _players(game.tags) or game.game.title
    if not game.result:
        return ListedGame(tr("{title}, unfinished", title=title), str(game))
    titles = {
        LIGHT: tr("{title}, Light won", title=title),
        DARK: tr("{title}, Dark won", title=title),
        None: tr("{title}, drawn", title=title),
    }
    return ListedGame(titles[game.result.winner], str(game))


def _refused(error: RecordError, source: Source) -> ListedGame:
    players, place = _players(source.tags), tr("refused at line {line}", line=error.line)
    title, fault = (joined([players, words], ", ") for words in (place, str(error)))
    return ListedGame(title, source.text, fault)


def _untagged(lines: list[str], start: Position) -> Record:
    text = " ".join(lines)
    if position := _position(text, start.game):
        return Record(position)
    for game in (start.game, *map(load_written, KITS)):
        if _is_like_a_position(text, game):
            return Record(game.parse(text))  # It says what is wrong.
    opening = next(words_of(plain(text[:200]), start.game.name), None)
    if not opening or (opening.kind == "stray" and not re.match(r"[{\[>`]", opening.text)):
        raise ParseError(_NO_GAME)
    try:
        record = _moves_from(start, lines)
    except ParseError:
        with suppress(PipworksError):
            return _moves_from(start.game.start(), lines)
        raise
    if record.is_empty:
        raise ParseError(_NO_GAME)
    return record


def _is_like_a_position(text: str, game: Game) -> bool:
    """Whether its first word is punctuated as a position's is, and mostly of the same signs."""
    words, usual = plain(text[:2000]).split() or [""], set(str(game.start()).split()[0])
    shared = [sign for sign in words[0] if sign in usual]
    is_punctuated = sum(not sign.isalnum() for sign in shared) > 1
    return is_punctuated and (2 * len(shared) > len(words[0]) or bool({*game.seats} & {*words}))


def _moves_from(start: Position, lines: list[str]) -> Record:
    tags = writer.tag(GAME, str(start.game)) + writer.tag(POSITION, str(start))
    (game, *others) = scan_lines([tags, *lines], keeps_prose=True)
    for each in (game, *others):
        if isinstance(each, RecordError):
            raise ParseError(tr("line {line}: {fault}", line=each.line - 1, fault=each.reason))
    assert isinstance(game, Record)
    return game


def _position(text: str, current: Game) -> Position | None:
    """A position's text does not name its game, so the first that it fits is taken."""
    for game in _candidates(current):
        with suppress(ParseError):
            return game.parse(text)
    return None


def _candidates(current: Game) -> Iterator[Game]:
    yield current
    for name, kit in KITS.items():
        yield load_written(name)
        for option in kit.options:
            for value in option.values if len(option.values) <= _FEW_VALUES else ():
                yield load_written(f"{name}({option.name}={spelled(value)})")

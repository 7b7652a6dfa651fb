"""Reading records: every game of a file is either replayed whole or refused with the reason."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from heapq import merge

from pipworks.core import limits
from pipworks.core.errors import FileError, ParseError, PipworksError, RecordError
from pipworks.core.files import StrPath, read_bytes, text_lines
from pipworks.core.language import joined, number, tr
from pipworks.core.text import nearest, quoted
from pipworks.games import load_written
from pipworks.records import prose
from pipworks.records.drafts import Draft, drafts
from pipworks.records.movetext import Item, Movetext, MovetextError, as_comments, items_of
from pipworks.records.record import (
    DRAW,
    GAME,
    POSITION,
    RESULT,
    TERMINATION,
    UNFINISHED,
    Record,
    result_word,
    texts_of,
)
from pipworks.records.results import claimed
from pipworks.records.scanner import Scanner, Token
from pipworks.records.spelling import SPELLINGS, check_spelling
from pipworks.records.start_tags import check_start
from pipworks.records.steps import BRACES
from pipworks.records.termination import needs_a_loser, result_told

_WHAT = tr("a record")


def read_records(path: StrPath) -> Iterator[Record]:
    """The games of a `.pip` file, read one at a time. Raises `RecordError` at a bad one."""
    return _raising(scan_file(path))


def parse_records(text: str | bytes) -> Iterator[Record]:
    """As `read_records`, for a file's contents."""
    if not isinstance(text, str | bytes):
        raise ParseError(f"a record must be text or bytes, not {type(text).__name__}")
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _raising(scan_bytes(data))


def scan_file(path: StrPath, *, keeps_prose: bool = False) -> Iterator[Record | RecordError]:
    """Each game of a file or why it is refused, so that a bad game does not hide the rest.

    With `keeps_prose`, the titles and sign-offs that are otherwise skipped become comments.
    """
    yield from scan_bytes(contents_of(path), keeps_prose=keeps_prose)


def contents_of(path: StrPath) -> bytes:
    return read_bytes(path, _WHAT, limits.RECORD_BYTES)


def scan_bytes(data: bytes, *, keeps_prose: bool = False) -> Iterator[Record | RecordError]:
    return scan_lines(text_lines(data, _WHAT, limits.RECORD_BYTES), keeps_prose=keeps_prose)


def readable_bytes(records: Iterable[Record], path: StrPath) -> bytes:
    """What to write there, once it has been read back. Added notes may have passed a limit."""
    try:
        data = "".join(texts_of(records)).encode()
        deque(parse_records(data), maxlen=0)
    except PipworksError as error:
        raise FileError(f"cannot write {path}, as it would then be refused: {error}") from error
    return data


def _raising(games: Iterable[Record | RecordError]) -> Iterator[Record]:
    for game in games:
        if isinstance(game, RecordError):
            raise game
        yield game


def scan_lines(
    lines: Iterable[str], *, keeps_prose: bool = False
) -> Iterator[Record | RecordError]:
    number, titles = 0, None
    tokens = (
        each._replace(kind="remark") if keeps_prose and each.kind == "escape" else each
        for each in Scanner(lines)
    )
    for number, draft in enumerate(drafts(tokens), 1):
        if titles is None:
            titles = list(_remarks_in(draft.above, None, keeps_prose, is_closed=True))
        replay = _Replay(number, draft, keeps_prose)
        try:
            record = replay.record(titles)
        except RecordError as error:
            titles = None
            yield error
        else:
            titles = replay.remarks_below
            yield record
    if number == 0:
        raise ParseError(tr('no game was found: a record starts with a tag such as [Game "hue"]'))


def _remarks_in(
    tokens: list[Token], above: Record | None, keeps_prose: bool, *, is_closed: bool
) -> Iterator[Item]:
    """What must be kept of some prose, as comments, or a fault where it cannot be."""
    is_signature, kept = False, list[Token]()
    for token in tokens:
        if token.kind != "text":
            kept.append(token)
            continue
        is_signature |= prose.is_a_rule(token.text)
        fate = prose.fate_of(token.text, above, is_closed=is_closed, is_signature=is_signature)
        if fate == "kept" or (fate == "skipped" and keeps_prose):
            kept.append(token)
        if fate == "refused":
            reason = tr(
                "{text} could hold a move or the result of this game. If it is a title or a "
                "remark, put it in {open}braces{close}",
                text=quoted(token.text.strip()),
                **BRACES,
            )
            yield Item("fault", reason, token.line)
    yield from as_comments(kept)


class _Replay:
    """Turns one draft into a record."""

    def __init__(self, number: int, draft: Draft, keeps_prose: bool) -> None:
        self._number, self._draft, self._keeps_prose = number, draft, keeps_prose
        self._tags: dict[str, Token] = {}
        self.remarks_below: list[Item] = []

    @contextmanager
    def _at(self, token: Token | Item, place: str = "") -> Iterator[None]:
        try:
            if token.kind == "fault":
                raise ParseError(token.text)
            yield
        except PipworksError as error:
            raise RecordError(
                joined([place, str(error)], ": "), self._number, token.line
            ) from error

    def record(self, titles: list[Item]) -> Record:
        if excess := self._draft.excess:
            reason = tr(
                "a game has at most {most} tags, comments and lines together",
                most=number(limits.RECORD_PARTS),
            )
            raise RecordError(reason, self._number, excess.line)
        record = self._started()
        movetext, body = Movetext(record), items_of(self._draft.body, record.game.name)
        try:
            movetext.play(merge(titles, body, key=lambda item: item.line))
        except MovetextError as error:
            self._check_start(record)  # The wrong one may be why a move fails.
            raise RecordError(error.reason, self._number, error.line) from error.__cause__
        self._check_start(record)
        tagged = [self._tags[RESULT.lower()]] if RESULT.lower() in self._tags else []
        self._settle(record, [*tagged, *movetext.results])
        below, is_closed = self._draft.below, bool(movetext.results)
        for item in _remarks_in(below, record, self._keeps_prose, is_closed=is_closed):
            with self._at(item):
                self.remarks_below.append(item)
        if self._draft.is_last:
            record.comment(" ".join(item.text for item in self.remarks_below))
        return record

    def _started(self) -> Record:
        tags = self._tags
        for tag in self._draft.tags:
            with self._at(tag):
                if tags.setdefault(tag.name.lower(), tag).text != tag.text:
                    raise ParseError(
                        tr("the tag {tag} is given twice, differently", tag=quoted(tag.name))
                    )
        if GAME.lower() not in tags:
            with self._at((self._draft.tags or self._draft.body)[0]):
                guess = nearest(GAME, (tag.name for tag in self._unknown_tags()))
                raise ParseError(
                    tr(
                        'this game has no Game tag, such as [Game "hue"] (is {tag} meant to be '
                        "Game?)",
                        tag=quoted(guess),
                    )
                    if guess
                    else tr('this game has no Game tag, such as [Game "hue"]')
                )
        with self._at(tags[GAME.lower()]):
            record = Record(load_written(tags[GAME.lower()].text))
        if start := tags.get(POSITION.lower()):
            with self._at(start, tr("the Position tag")):
                record = Record(record.game.parse(start.text))
        for tag in self._unknown_tags():
            with self._at(tag):
                check_spelling(tag.name, tag.text, record.game)
        for key, tag in tags.items():
            if SPELLINGS.get(key) not in (GAME, POSITION, RESULT):
                record.tags[SPELLINGS.get(key, tag.name)] = tag.text
        return record

    def _unknown_tags(self) -> list[Token]:
        return [tag for key, tag in self._tags.items() if key not in SPELLINGS]

    def _check_start(self, record: Record) -> None:
        start, reached = record.positions[0], set(record.positions)
        for tag in reversed(self._unknown_tags()):  # PGN's FEN says more than the SetUp above it.
            with self._at(tag):
                check_start(
                    tag.name, tag.text, start, reached, is_stated=POSITION.lower() in self._tags
                )

    def _settle(self, record: Record, claims: list[Token | Item]) -> None:
        stated = UNFINISHED
        for claim in claims:
            with self._at(claim):
                word, reason = claimed(claim.text, record.game)
                if UNFINISHED not in (stated, word) and word != stated:
                    raise ParseError(
                        tr("the results disagree: {stated} and {other}", stated=stated, other=word)
                    )
                if word != UNFINISHED:
                    stated, last = word, claim
                if reason and not record.result:
                    record.tags.setdefault(TERMINATION, reason)
        ending = self._tags.get(TERMINATION.lower())
        if ending and (told := result_told(ending.text, record)):
            known = result_word(record.result) if stated == UNFINISHED else stated
            if known not in (UNFINISHED, told):
                raise self._disagreement(known, ending)
            if stated == UNFINISHED:
                stated, last = told, ending
        if stated not in (UNFINISHED, result_word(record.result)):
            self._stop(record, stated, last)
        if ending and result_word(record.result) == DRAW and needs_a_loser(ending.text):
            raise self._disagreement(DRAW, ending)

    def _disagreement(self, result: str, ending: Token) -> RecordError:
        reason = tr(
            "the results disagree: {result}, and the Termination {text}",
            result=result,
            text=quoted(ending.text),
        )
        return RecordError(reason, self._number, ending.line)

    def _stop(self, record: Record, stated: str, claim: Token | Item) -> None:
        with self._at(claim):
            if record.result:
                raise ParseError(
                    tr(
                        "the result is given as {stated}, but it is {result}",
                        stated=stated,
                        result=record.result,
                    )
                )
            if not record.tags.get(TERMINATION):
                raise ParseError(
                    tr(
                        "the result is given as {stated}, but the moves do not finish the game. If "
                        'none are missing, say how it ended, as in [Termination "resignation"]',
                        stated=stated,
                    )
                )
            record.stop(None if stated == DRAW else stated, record.tags[TERMINATION])

"""Reading records: every game of a file is either replayed whole or refused with the reason."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from pipworks.core import limits
from pipworks.core.errors import ParseError, PipworksError, RecordError
from pipworks.core.files import StrPath, read_lines, text_lines
from pipworks.core.text import nearest, quoted
from pipworks.games import load_written
from pipworks.records import prose
from pipworks.records.drafts import Draft, drafts
from pipworks.records.movetext import Item, Movetext, MovetextError, items_of
from pipworks.records.record import (
    DRAW,
    GAME,
    POSITION,
    RESULT,
    TERMINATION,
    UNFINISHED,
    Record,
    result_word,
)
from pipworks.records.results import claimed
from pipworks.records.scanner import Scanner, Token

_WHAT = "a record"
_SPELLINGS = {name.lower(): name for name in (GAME, POSITION, RESULT, TERMINATION, "Light", "Dark")}


def read_records(path: StrPath) -> Iterator[Record]:
    """The games of a `.pip` file, read one at a time. Raises `RecordError` at a bad one."""
    return _raising(scan_file(path))


def parse_records(text: str | bytes) -> Iterator[Record]:
    """As `read_records`, for a file's contents."""
    if not isinstance(text, str | bytes):
        raise ParseError(f"a record must be text or bytes, not {type(text).__name__}")
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _raising(scan_lines(text_lines(data, _WHAT, limits.RECORD_BYTES)))


def scan_file(path: StrPath, *, keeps_prose: bool = False) -> Iterator[Record | RecordError]:
    """Each game of a file or why it is refused, so that a bad game does not hide the rest.

    With `keeps_prose`, the titles and sign-offs that are otherwise skipped become comments.
    """
    return scan_lines(read_lines(path, _WHAT, limits.RECORD_BYTES), keeps_prose=keeps_prose)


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
        each._replace(kind="comment") if keeps_prose and each.kind == "escape" else each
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
        raise ParseError('no game was found: a record starts with a tag such as [Game "hue"]')


def _remarks_in(
    tokens: list[Token], above: Record | None, keeps_prose: bool, *, is_closed: bool
) -> Iterator[Item]:
    """What must be kept of some prose, as comments, or a fault where it cannot be."""
    is_signature = False
    for token in tokens:
        is_signature |= prose.is_a_rule(token.text)
        fate = prose.fate_of(token.text, above, is_closed=is_closed, is_signature=is_signature)
        if fate == "kept" or (fate == "skipped" and keeps_prose):
            yield Item("comment", token.text, token.line)
        if fate == "refused":
            reason = (
                f"{quoted(token.text.strip())} could hold a move or the result of this game. "
                "If it is a title or a remark, put it in {braces}"
            )
            yield Item("fault", reason, token.line)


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
            reason = place + str(error) + self._misspelt_tags()
            raise RecordError(reason, self._number, token.line) from error

    def _misspelt_tags(self) -> str:
        """Unknown tags are allowed, but one may be why a game fails."""
        unknown_names = [tag.name for key, tag in self._tags.items() if key not in _SPELLINGS]
        return "".join(
            f" (is {quoted(guess)} meant to be {name}?)"
            for name in (GAME, POSITION, TERMINATION)
            if name.lower() not in self._tags and (guess := nearest(name, unknown_names))
        )

    def record(self, titles: list[Item]) -> Record:
        record = self._started()
        movetext = Movetext(record)
        try:
            movetext.play(chain(titles, items_of(self._draft.body, record.game.name)))
        except MovetextError as error:
            raise RecordError(
                error.reason + self._misspelt_tags(), self._number, error.line
            ) from error.__cause__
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
                    raise ParseError(f"the tag {quoted(tag.name)} is given twice, differently")
        if GAME.lower() not in tags:
            with self._at((self._draft.tags or self._draft.body)[0]):
                raise ParseError('this game has no Game tag, such as [Game "hue"]')
        with self._at(tags[GAME.lower()]):
            record = Record(load_written(tags[GAME.lower()].text))
        if start := tags.get(POSITION.lower()):
            with self._at(start, "the Position tag: "):
                record = Record(record.game.parse(start.text))
        for key, tag in tags.items():
            if _SPELLINGS.get(key) not in (GAME, POSITION, RESULT):
                record.tags[_SPELLINGS.get(key, tag.name)] = tag.text
        return record

    def _settle(self, record: Record, claims: list[Token | Item]) -> None:
        stated = UNFINISHED
        for claim in claims:
            with self._at(claim):
                word, reason = claimed(claim.text, record.game)
                if UNFINISHED not in (stated, word) and word != stated:
                    raise ParseError(f"the results disagree: {stated} and {word}")
                if word != UNFINISHED:
                    stated, last = word, claim
                if reason and not record.result:
                    record.tags.setdefault(TERMINATION, reason)
        if stated in (UNFINISHED, result_word(record.result)):
            return
        with self._at(last):
            if record.result:
                raise ParseError(f"the result is given as {stated}, but it is {record.result}")
            if not record.tags.get(TERMINATION):
                raise ParseError(
                    f"the result is given as {stated}, but the moves do not finish the game. If "
                    'none are missing, say how it ended, as in [Termination "resignation"]'
                )
            record.stop(None if stated == DRAW else stated, record.tags[TERMINATION])

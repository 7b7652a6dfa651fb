"""Reading records: every game of a file is either replayed whole or refused with the reason."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pipworks.core import limits
from pipworks.core.errors import ParseError, PipworksError, RecordError
from pipworks.core.files import StrPath, read_lines, text_lines
from pipworks.core.game import DARK, LIGHT
from pipworks.core.text import compact, nearest, plain, printable, quoted, unknown
from pipworks.games import kit_of, load_written
from pipworks.records.drafts import Draft, drafts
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
from pipworks.records.tokens import Scanner, Token, not_a_tag
from pipworks.records.words import joined_words

_WHAT = "a record"
_SPELLINGS = {name.lower(): name for name in (GAME, POSITION, RESULT, TERMINATION, "Light", "Dark")}
_RESULTS = (LIGHT, DARK, DRAW, UNFINISHED)
_DRAWN_SCORES = {"1/2-1/2": DRAW, "1\u20442-1\u20442": DRAW}
_CHESS_SCORES = {"1-0": LIGHT, "0-1": DARK}


def read_records(path: StrPath) -> Iterator[Record]:
    """The games of a `.pip` file, read one at a time. Raises `RecordError` at a bad one."""
    return _raising(scan_file(path))


def parse_records(text: str | bytes) -> Iterator[Record]:
    """As `read_records`, for a file's contents."""
    if not isinstance(text, str | bytes):
        raise ParseError(f"a record must be text or bytes, not {type(text).__name__}")
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _raising(scan_lines(text_lines(data, _WHAT, limits.RECORD_BYTES)))


def scan_file(path: StrPath) -> Iterator[Record | RecordError]:
    """Each game of a file or why it is refused, so that a bad game does not hide the rest."""
    return scan_lines(read_lines(path, _WHAT, limits.RECORD_BYTES))


def _raising(games: Iterable[Record | RecordError]) -> Iterator[Record]:
    for game in games:
        if isinstance(game, RecordError):
            raise game
        yield game


def scan_lines(lines: Iterable[str]) -> Iterator[Record | RecordError]:
    number = 0
    for number, draft in enumerate(drafts(Scanner(lines)), 1):
        try:
            yield _Replay(number, draft).record()
        except RecordError as error:
            yield error
    if number == 0:
        raise ParseError('no game was found: a record starts with a tag such as [Game "hue"]')


class _Replay:
    """Turns one draft into a record."""

    def __init__(self, number: int, draft: Draft) -> None:
        self._number, self._draft = number, draft
        self._tags: dict[str, Token] = {}

    @contextmanager
    def _at(self, token: Token, place: str = "") -> Iterator[None]:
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

    def record(self) -> Record:
        record = self._started()
        claims = [self._tags[RESULT.lower()]] if RESULT.lower() in self._tags else []
        closing = self._play_through(record)
        self._settle(record, claims + closing)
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

    def _play_through(self, record: Record) -> list[Token]:
        """Play the moves, and return the result written after them, if there is one."""
        closing: list[Token] = []
        kit = kit_of(record.game)
        for token in joined_words(self._draft.body, kit.notation):
            word = token.text
            if token.kind != "words":
                with self._at(token):
                    record.comment(word)
            elif word.lower() in (*_RESULTS, *_DRAWN_SCORES, *_CHESS_SCORES):
                closing.append(token)
            elif kit.dice or not word.isdigit():  # A bare number is then a move's number.
                is_roll = bool(kit.dice and kit.dice.pattern.fullmatch(word.lower()))
                with self._at(token, f"move {record.ply + 1} ({_shown(word)}): "):
                    if closing:
                        raise ParseError(f"it comes after the game's result, {closing[0].text}")
                    _apply(record, word, is_roll)
        return closing

    def _settle(self, record: Record, claims: list[Token]) -> None:
        for claim in claims:
            with self._at(claim):
                word = _result_meant(record, claim.text)
                if word in (UNFINISHED, result_word(record.result)):
                    continue
                if record.result:
                    raise ParseError(f"the result is given as {word}, but it is {record.result}")
                if not record.tags.get(TERMINATION):
                    raise ParseError(
                        f"the result is given as {word}, but the moves do not finish the game. If "
                        'none are missing, say how it ended, as in [Termination "resignation"]'
                    )
                record.stop(None if word == DRAW else word, record.tags[TERMINATION])


def _shown(word: str) -> str:
    return printable(word) if len(word) < 40 else quoted(word)


def _apply(record: Record, word: str, is_roll: bool) -> None:
    if word.startswith("["):
        raise ParseError(not_a_tag(word))
    if word.startswith("("):
        raise ParseError("a record holds one line of play: put remarks and variations in {braces}")
    if is_roll:
        record.roll(word)
    else:
        record.play(word)


def _result_meant(record: Record, text: str) -> str:
    word = compact(text) or UNFINISHED
    if word in _CHESS_SCORES and record.game.start().team == LIGHT:
        return _CHESS_SCORES[word]  # As in chess. Where Dark starts, it could mean either.
    word = _DRAWN_SCORES.get(word, word)
    if word not in _RESULTS:
        raise unknown("result", plain(text), _RESULTS)
    return word

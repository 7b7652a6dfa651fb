"""What a link holds, and its text, as docs/formats.md describes it.

People keep links for weeks, so this is a stored format. Reading one needs no rules, and takes
time in proportion to its length.
"""

import hashlib
import lzma
import re
import string
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args
from urllib.parse import unquote

from pipworks.app.errors import RefusalError
from pipworks.core.game import DARK, LIGHT, rival
from pipworks.core.language import tr
from pipworks.play.table import MOST_MOVES_BY_LINK

VERSION = 1
TEAMS = (LIGHT, DARK)
Act = Literal["move", "offer_draw", "accept_draw", "resign"]
"""What the sender has done besides moving, if anything."""
_ACTS: tuple[Act, ...] = get_args(Act)

# No punctuation, which a messenger would take for emphasis or for the end of the link.
_DIGITS = string.digits + string.ascii_letters
_NUMBER = re.compile("([0-9]{0,4})([a-zA-Z])")
_ADDRESS = re.compile(r"(https?://|\.html\b)[^#]*")
_CHECK_LENGTH = 6
_ROOM = 1800
"""Some messengers cut a message at 2,000 characters, and the address takes some."""
_LONGEST_TEXT, _LONGEST_SETUP = 4000, 16_000
_LZMA = [{"id": lzma.FILTER_LZMA1, "lc": 3, "lp": 0, "pb": 0, "dict_size": 4096}]
_SET_APART = re.compile(rb"%([0-9A-F]{2})|1[0-2]|[0-9]")


class CutOffError(RefusalError):
    code = "cut_off"

    def __init__(self) -> None:
        super().__init__(tr("this link is cut off: its end is missing"))


class DamagedError(RefusalError):
    code = "damaged"

    def __init__(self, why: str = "") -> None:
        super().__init__(why or tr("this link is damaged: it is not as it was sent"))


class NewerError(RefusalError):
    code = "newer"

    def __init__(self) -> None:
        super().__init__(tr("this link comes from a newer version of the site"))


@dataclass(frozen=True, kw_only=True)
class Link:
    id: str
    game: str
    start: str
    """A position, or nothing for the game's own start."""
    names: Mapping[str, str]
    """By team. One may be empty."""
    sender: str
    act: Act = "move"
    steps: tuple[int, ...] = ()
    """Each roll and move, by its place among those that were possible."""
    seed: str = ""
    """Of the receiver's rolls. `dice.py` explains these three."""
    reveal: str = ""
    promises: Mapping[str, str]

    def __str__(self) -> str:
        setup = _packed("\n".join([self.game, self.start, *(self.names[t] for t in TEAMS)]))
        texts = [self.id, setup, self.seed, self.reveal, *(self.promises[t] for t in TEAMS)]
        numbers = [TEAMS.index(self.sender), _ACTS.index(self.act), *self.steps]
        fields = "".join(_written([len(text)]) + text for text in texts)
        return framed(_written([VERSION]) + fields + _written(numbers))

    def fitted(self) -> Self:
        """One that is getting long does without its receiver's name, which they have."""
        is_long = len(str(self)) > _ROOM
        return replace(self, names={**self.names, rival(self.sender): ""}) if is_long else self

    @classmethod
    def read(cls, text: str) -> Self:
        """From an address, or any text around one."""
        reader = _Reader(_unframed(text))
        try:
            if reader.number() != VERSION:
                raise NewerError
            game_id, setup, seed, reveal, *promises = (reader.text() for _ in range(6))
            game, start, *names = _unpacked(setup).split("\n")
            sender, act, *steps = reader.numbers()
            if not re.fullmatch("[a-z0-9]{16}", game_id) or len(steps) > 2 * MOST_MOVES_BY_LINK:
                raise DamagedError
            return cls(
                id=game_id,
                game=game,
                start=start,
                names=dict(zip(TEAMS, names, strict=True)),
                sender=TEAMS[sender],
                act=_ACTS[act],
                steps=tuple(steps),
                seed=seed,
                reveal=reveal,
                promises=dict(zip(TEAMS, promises, strict=True)),
            )
        except (ValueError, IndexError, lzma.LZMAError):
            raise DamagedError from None


def fingerprint(text: str, length: int) -> str:
    return _in_digits(hashlib.sha256(text.encode()).digest())[-length:]


def framed(body: str) -> str:
    """Every version has this frame. The length tells a cut from damage, and drops what follows."""
    return _written([len(body)]) + fingerprint(body, _CHECK_LENGTH) + body


def _unframed(text: str) -> str:
    text = unquote(unquote(text))
    if not (address := _ADDRESS.search(text)):
        return _checked_body(text)
    with suppress(CutOffError, DamagedError):  # The address may only follow the link.
        return _checked_body(text)
    return _checked_body(text[address.end() :])


def _checked_body(text: str) -> str:
    text = re.sub("[^0-9a-zA-Z]", "", text)
    reader = _Reader(text)
    try:
        length = reader.number()
    except ValueError:
        raise (DamagedError() if re.match("[0-9]{5}", text) else CutOffError()) from None
    check, body = reader.take(_CHECK_LENGTH), reader.take(length)
    if len(body) < length:
        raise CutOffError
    if check != fingerprint(body, _CHECK_LENGTH):
        raise DamagedError
    return body


def _written(numbers: Iterable[int]) -> str:
    """Each is a letter, for 0 to 51, after the digits of how many times 52 more it is."""
    return "".join(f"{n // 52 or ''}{string.ascii_letters[n % 52]}" for n in numbers)


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def take(self, length: int) -> str:
        self._at += length
        return self._text[self._at - length : self._at]

    def number(self) -> int:
        if not (found := _NUMBER.match(self._text, self._at)):
            raise ValueError
        self._at = found.end()
        return 52 * int(found[1] or 0) + string.ascii_letters.index(found[2])

    def numbers(self) -> Iterator[int]:
        while self._at < len(self._text):
            yield self.number()

    def text(self) -> str:
        if (length := self.number()) > _LONGEST_TEXT:
            raise ValueError
        return self.take(length)


def _in_digits(data: bytes) -> str:
    number, digits = int.from_bytes(b"\1" + data), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(text: str) -> bytes:
    number = 0
    for digit in text:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number.to_bytes((number.bit_length() + 7) // 8)[1:]


def _packed(text: str) -> str:
    """Small numbers and escaped bytes go to the end, which leaves a pattern that packs well."""
    values = bytearray()

    def set_apart(found: re.Match[bytes]) -> bytes:
        values.append(int(found[1], 16) if found[1] else int(found[0]))
        return b"\1" if found[1] else b"\2"

    pattern = _SET_APART.sub(set_apart, text.encode())
    return _in_digits(lzma.compress(pattern + b"\0" + values, lzma.FORMAT_RAW, filters=_LZMA))


def _unpacked(text: str) -> str:
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=_LZMA)
    pattern, _, rest = unpacker.decompress(_from_digits(text), _LONGEST_SETUP).partition(b"\0")
    if not unpacker.eof:
        raise ValueError
    values = list(reversed(rest))
    forms = {b"\1": b"%%%02X", b"\2": b"%d"}
    return re.sub(b"[\1\2]", lambda mark: forms[mark[0]] % values.pop(), pattern).decode()

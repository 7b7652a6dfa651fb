"""A user's bot as a player."""

import os
from contextlib import closing
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path

from pipworks.core import limits
from pipworks.core.errors import FileError, ParseError, PipworksError
from pipworks.core.files import as_path
from pipworks.core.game import Position
from pipworks.core.text import printable, quoted
from pipworks.lab.own_bots import idle
from pipworks.lab.own_bots.process import BotProcess
from pipworks.play.errors import ForfeitError

_SECONDS_TO_LOAD, _LONGEST_LIMIT = 30, 24 * 60 * 60


class BotError(PipworksError):
    """A user's own bot cannot be loaded."""


def is_own_bot(text: str) -> bool:
    return ":" in text or text.lower().endswith(".py")


def source_and_name(text: str) -> tuple[str, str]:
    """Only the last colon can part them, as a path may hold one too."""
    source, _, name = (text, "", "") if text.lower().endswith(".py") else text.rpartition(":")
    return source, name


def checked_limit(seconds: object) -> float:
    if isinstance(seconds, Real) and 0 < float(seconds) <= _LONGEST_LIMIT:
        return float(seconds)
    raise ParseError(
        f"a time limit is above 0 and at most a day, in seconds; not {quoted(seconds)}"
    )


@dataclass(frozen=True)
class OwnBot:
    """`FILE.py:NAME`, `FILE.py` or `MODULE:NAME`."""

    text: str
    folder: str = "."
    """Where it was named, and runs."""
    time_limit: float = limits.THINKING_SECONDS
    digest: str = ""
    """Of its source, once it has been tried."""

    @classmethod
    def tried(cls, text: str, seconds: float | None, time_limit: float) -> "OwnBot":
        """Loaded and made once, so that a mistake shows before any game is played."""
        bot = cls(text, str(Path.cwd()), time_limit)
        try:
            process, digest = bot.start()
            with closing(process):
                process.ask(bot.time_to_load, "make", 0, seconds)
        except ForfeitError as failure:
            raise BotError(f"the bot '{printable(text)}' cannot be loaded: {failure}") from None
        return replace(bot, digest=digest)

    @property
    def time_to_load(self) -> float:
        return max(self.time_limit, _SECONDS_TO_LOAD)

    def start(self) -> tuple[BotProcess, str]:
        """A cluster's worker that lacks the user's folder looks in its own."""
        folder = Path(self.folder if os.path.isdir(self.folder) else ".").absolute()  # noqa: PTH112 - this never raises.
        source, name = source_and_name(self.text)
        if source.lower().endswith(".py"):
            source = os.path.normpath(folder / as_path(source))
            if not os.path.isfile(source):  # noqa: PTH113 - this never raises.
                cause = f"there is no file {source}"
                raise FileError(printable(f"the bot '{self.text}' cannot be loaded: {cause}"))
        process = BotProcess(folder)
        try:
            digest = process.ask(self.time_to_load, "load", source, name)["digest"]
            if self.digest not in ("", digest):
                raise BotError(f"the bot '{printable(self.text)}' is no longer the one that began")
        except PipworksError:
            process.close()
            raise
        return process, digest


class OwnPlayer:
    """One game's bot. It is made at its first turn, and `choose` may raise `ForfeitError`."""

    def __init__(self, bot: OwnBot, seed: int, seconds: float | None) -> None:
        self._bot, self._arguments = bot, (seed, seconds)
        self._process: BotProcess | None = None
        self.times: list[float] = []
        """The seconds that each of its moves took."""

    def choose(self, position: Position) -> str:
        if not self._process:
            self._process = idle.take(self._bot) or self._bot.start()[0]
            self._process.ask(self._bot.time_to_load, "make", *self._arguments)
        answer = self._process.ask(self._bot.time_limit, "choose", position)
        self.times.append(answer["seconds"])
        move: str = answer["move"]
        try:
            position.play(move)
        except PipworksError as error:
            reason = f"chose the illegal move {quoted(move)}: {error}"
            raise self._process.failure(reason, answer["frames"]) from None
        return move

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.is_alive:
            idle.keep(self._bot, process)
        elif process:
            process.close()

"""A user's bot as a player."""

import os
from contextlib import closing
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path

from pipworks.core import limits
from pipworks.core.errors import FileError, ParseError, PipworksError
from pipworks.core.files import as_path
from pipworks.core.game import Position
from pipworks.core.text import printable, quoted
from pipworks.lab.own_bots import idle
from pipworks.lab.own_bots.files import WRITTEN, FileUse, state_of
from pipworks.lab.own_bots.process import BotProcess
from pipworks.play.errors import ForfeitError

_SECONDS_TO_LOAD, _LONGEST_LIMIT = 30, 24 * 60 * 60


class BotError(PipworksError):
    """A user's own bot cannot be loaded, or does not stay the same."""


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
    seed: int | None = None
    """For what it draws at random as it loads. Without one, its first game's serves."""
    source: str | None = None
    """Its file, once it has been tried."""
    files: frozenset[FileUse] = field(default=frozenset(), compare=False)
    """Those that it used then."""

    @classmethod
    def tried(
        cls, text: str, seconds: float | None, time_limit: float, seed: int | None = None
    ) -> "OwnBot":
        """Loaded and made once, so that a mistake shows before any game is played."""
        bot = cls(text, str(Path.cwd()), time_limit, seed)
        try:
            process, source = bot.start(0)
            with closing(process):
                process.ask(bot.time_to_load, "make", 0, seconds)
        except ForfeitError as failure:
            raise BotError(f"the bot '{printable(text)}' cannot be loaded: {failure}") from None
        return replace(bot, source=source, files=frozenset(bot.used_by(process)))

    def used_by(self, process: BotProcess) -> set[FileUse]:
        return {FileUse(self.text, *each) for each in process.files}

    @property
    def time_to_load(self) -> float:
        return max(self.time_limit, _SECONDS_TO_LOAD)

    def start(self, seed: int) -> tuple[BotProcess, str | None]:
        """Also gives its file. A cluster's worker that lacks the user's folder looks in its own."""
        folder = Path(self.folder if os.path.isdir(self.folder) else ".").absolute()  # noqa: PTH112 - this never raises.
        source, name = source_and_name(self.text)
        if source.lower().endswith(".py"):
            source = os.path.normpath(folder / as_path(source))
            if not os.path.isfile(source):  # noqa: PTH113 - this never raises.
                cause = f"there is no file {source}"
                raise FileError(printable(f"the bot '{self.text}' cannot be loaded: {cause}"))
        process = BotProcess(folder)
        try:
            seed = seed if self.seed is None else self.seed
            file = process.ask(self.time_to_load, "load", source, name, seed)["source"]
        except PipworksError:
            process.close()
            raise
        return process, file


class OwnPlayer:
    """One game's bot. It is made at its first turn, and `choose` may raise `ForfeitError`."""

    def __init__(self, bot: OwnBot, seed: int, seconds: float | None) -> None:
        self._bot, self._arguments = bot, (seed, seconds)
        self._process: BotProcess | None = None
        self.times: list[float] = []
        """The seconds that each of its moves took."""
        self.files: set[FileUse] = set()
        """Those that it used, once it is closed."""

    def choose(self, position: Position) -> str:
        if not self._process:
            self._process = idle.take(self._bot) or self._start()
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

    def _start(self) -> BotProcess:
        """If a bot that was tried now fails to load, its files may be why."""
        bot = self._bot
        try:
            return bot.start(self._arguments[0])[0]
        except (FileError, ForfeitError) as error:
            if not Path(bot.folder).is_dir():
                raise
            read = (use for use in bot.files if use.state != WRITTEN)
            self.files |= {use._replace(state=state_of(Path(bot.folder, use.file))) for use in read}
            raise (
                error if isinstance(error, ForfeitError) else ForfeitError("lost its file", "")
            ) from None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            self.files |= self._bot.used_by(process)
        if process and process.is_alive:
            idle.keep(self._bot, process)
        elif process:
            process.close()

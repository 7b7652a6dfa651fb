"""The tutor in the terminal: it holds back a blunder, and remembers whether it is wanted."""

from pathlib import Path

from pipworks.core.errors import ParseError
from pipworks.core.files import make_folder, write_text
from pipworks.core.folders import data_folder
from pipworks.core.game import Position
from pipworks.core.text import compact, quoted
from pipworks.games import kit_of
from pipworks.records import Record
from pipworks.terminal import saves
from pipworks.terminal.coaching import Coach
from pipworks.terminal.screen import Screen

_WORDS = {"on": True, "off": False}
_GAMES_OF_A_NEWCOMER = 3


def _setting() -> Path:
    return data_folder() / "tutor.txt"


def _remembered() -> bool | None:
    try:
        return _WORDS.get(compact(_setting().read_text("utf-8", "replace")))
    except OSError:
        return None


class Tutor:
    def __init__(self, record: Record, screen: Screen, coach: Coach, wanted: bool | None) -> None:
        """`wanted` holds for this run alone."""
        self._record, self._screen, self._coach = record, screen, coach
        self._kit = kit_of(record.game)
        if wanted:
            self._kit.require_computer()
        self.flags = [] if wanted is None else ["--tutor" if wanted else "--no-tutor"]
        """What the next run needs, to go on as this one ends."""
        self._is_on = _remembered() if wanted is None else wanted
        self._held: tuple[Position, str] | None = None

    @property
    def held(self) -> str | None:
        """The move that it has warned of on this turn."""
        return self._held[1] if self._held and self._held[0] is self._record.position else None

    def introduce(self) -> None:
        if not self._kit.computer:
            return
        if self._is_on:
            self._screen.say("The tutor is on. Type tutor to switch it off.")
        elif self._is_on is None and saves.count_of(self._record.game) < _GAMES_OF_A_NEWCOMER:
            self._screen.say("New to this game? Type tutor, and be warned before a blunder stands.")

    def switch(self, word: str) -> None:
        self._kit.require_computer()
        if word and word.lower() not in _WORDS:
            raise ParseError(f"the tutor is on or off, not {quoted(word)}")
        self._is_on, self.flags = _WORDS.get(word.lower(), not self._is_on), []
        state = "on" if self._is_on else "off"
        doing = "warns you before a blunder stands" if self._is_on else "lets every move stand"
        self._screen.say(f"The tutor is {state}, and {doing}.")
        make_folder(data_folder())
        write_text(_setting(), [f"{state}\n"])

    def allows(self, move: str) -> bool:
        """A move that is typed again is meant."""
        position = self._record.position
        after = position.play(move)
        is_meant = self.held and position.play(self.held) == after
        if is_meant or not (self._is_on and self._kit.computer):
            return True
        try:
            finding = self._coach.finding_on(position, move, self._record.ply)
        except Exception as error:  # Whatever ails the engine, the game goes on.
            self._screen.complain(f"The tutor could not check that move, so it stands: {error}")
            return True
        if finding.verdict != "blunder":
            return True
        self._held = position, finding.move
        self._coach.warn(finding)
        self._screen.say(
            "It is not played yet. Try another move, or type anyway to play it, line to see it on "
            "the board, or why for the better move."
        )
        return False

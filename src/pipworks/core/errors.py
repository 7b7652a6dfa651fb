"""Every error that Pipworks raises on purpose."""

from pipworks.core.language import tr


class PipworksError(Exception):
    """The base of all our errors. The message is written for the user to read."""


class ParseError(PipworksError, ValueError):
    """Text or a value is malformed: a game, option, position, move, roll, board or name."""


class IllegalMoveError(PipworksError, ValueError):
    """A well-formed move or roll that the rules do not allow in this position."""


class LimitError(PipworksError, ValueError):
    """Something is larger than Pipworks accepts."""


class FileError(PipworksError, OSError):
    """A file cannot be read or written."""


class RecordError(PipworksError, ValueError):
    """A game in a record is refused. `game` and `line` count from 1 within the file."""

    def __init__(self, reason: str, game: int, line: int) -> None:
        super().__init__(reason, game, line)
        self.reason = reason
        self.game = game
        self.line = line

    def __str__(self) -> str:
        return tr(
            "game {game}, line {line}: {reason}", game=self.game, line=self.line, reason=self.reason
        )

"""What someone hands to the analysis board: a position's text, or a record."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from pipworks.core import limits
from pipworks.core.errors import ParseError, RecordError
from pipworks.core.files import text_lines
from pipworks.core.game import Game, Position
from pipworks.core.options import spelled
from pipworks.core.serialization import to_json
from pipworks.core.text import plain
from pipworks.games import KITS, load_written
from pipworks.records import Record, scan_lines

_MOST_GAMES, _FEW_VALUES = 200, 4


@dataclass(frozen=True)
class Step:
    """A roll or a move, and the position after it."""

    kind: str
    text: str
    seat: str
    position: str


@dataclass(frozen=True)
class LoadedLine:
    name: str
    game: str
    start: str
    steps: Sequence[Step]
    titles: Sequence[str]
    """Of all the games in the file."""
    number: int


def line_json(contents: bytes, game: str, number: int) -> str:
    """For a worker. A long line costs more to hand over as objects than as text."""
    return to_json(read_line(contents, load_written(game), number))


def read_line(contents: bytes, current: Game, number: int) -> LoadedLine:
    """A line of play: the position alone, or the record's game with this number."""
    lines = list(text_lines(contents, "a record", limits.REQUEST_BYTES))
    if not any("[" in plain(line) for line in lines):
        return _line(Record(_position(" ".join(lines), current)), [], 1)
    games = list(islice(scan_lines(lines), _MOST_GAMES + 1))
    if len(games) > _MOST_GAMES:
        raise ParseError(f"the analysis board takes a file of at most {_MOST_GAMES} games")
    sound = [game for game in games if isinstance(game, Record)]
    chosen = games[min(number, len(games)) - 1] if number or not sound else sound[0]
    if isinstance(chosen, RecordError):
        raise chosen
    titles = [f"{n}. {_title(game)}" for n, game in enumerate(games, 1)]
    return _line(chosen, titles, games.index(chosen) + 1)


def _title(game: Record | RecordError) -> str:
    if isinstance(game, RecordError):
        return f"refused at line {game.line}"
    players = " – ".join(game.tags[team] for team in ("Light", "Dark") if team in game.tags)
    return f"{players[:60] or game.game.title}, {game.result or 'unfinished'}"


def _line(record: Record, titles: list[str], number: int) -> LoadedLine:
    positions = record.positions
    steps = [
        Step(step.kind, step.text, before.seat, str(after))
        for step, before, after in zip(record.steps, positions, positions[1:], strict=False)
    ]
    return LoadedLine(record.game.name, str(record.game), str(positions[0]), steps, titles, number)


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

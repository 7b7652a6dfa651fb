"""What someone hands to the analysis board: a position's text, or a record."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from pipworks.core import limits
from pipworks.core.errors import ParseError, RecordError
from pipworks.core.files import stream_lines
from pipworks.core.game import Game, Position
from pipworks.core.options import spelled
from pipworks.core.text import plain
from pipworks.games import KITS, load_written
from pipworks.records import Record, scan_lines

_MOST_GAMES, _FEW_VALUES = 200, 4


def read_line(contents: bytes, current: Game, number: int) -> dict[str, Any]:
    """A line of play: the position alone, or the record's game with this number."""
    lines = list(stream_lines(io.BytesIO(contents), "a record", limits.REQUEST_BYTES))
    if not any("[" in plain(line) for line in lines):
        return _line(Record(_position(" ".join(lines), current)), [])
    games = list(islice(scan_lines(lines), _MOST_GAMES + 1))
    if len(games) > _MOST_GAMES:
        raise ParseError(f"the analysis board takes a file of at most {_MOST_GAMES} games")
    sound = [game for game in games if isinstance(game, Record)]
    chosen = games[min(number, len(games)) - 1] if number or not sound else sound[0]
    if isinstance(chosen, RecordError):
        raise chosen
    titles = [f"{n}. {_title(game)}" for n, game in enumerate(games, 1)]
    return _line(chosen, titles) | {"number": games.index(chosen) + 1}


def _title(game: Record | RecordError) -> str:
    if isinstance(game, RecordError):
        return f"refused at line {game.line}"
    players = " – ".join(game.tags[team] for team in ("Light", "Dark") if team in game.tags)
    return f"{players[:60] or game.game.title}, {game.result or 'unfinished'}"


def _line(record: Record, titles: list[str]) -> dict[str, Any]:
    positions = record.positions
    return {
        "name": record.game.name,
        "game": str(record.game),
        "start": str(positions[0]),
        "steps": [
            {"kind": step.kind, "text": step.text, "seat": before.seat, "position": str(after)}
            for step, before, after in zip(record.steps, positions, positions[1:], strict=False)
        ],
        "result": record.result and vars(record.result),
        "titles": titles,
    }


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

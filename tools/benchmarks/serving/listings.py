"""The lobby and "my games" with many games stored, beside few."""

import asyncio
import statistics
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert, select

from pipworks.app.tables.seats import create_game
from pipworks.server.storage import schema
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import TWO, Server, connected, pipworks_on

_KEY, _OWN_GAMES = "b" * 40, 20


def _fill(path: Path, games: int) -> None:
    """One player's games, and copies of them for other players. Half of all are public."""
    with closing(Database(str(path))) as database:
        for number in range(_OWN_GAMES):
            players = TWO | {"D": "open"} if number % 4 == 0 else TWO
            store, is_public = TableStore(database), number % 2 == 0
            create_game(store, _KEY, game="hue", seats=players, public=is_public)
        with database.writing() as db:
            for table in (schema.players, schema.games, schema.events, schema.holdings):
                originals = db.execute(select(table)).mappings().all()
                renamed = {"id", "game_id", "player_id", "key_hash"}.intersection(table.c.keys())
                for copy in range(1, games // _OWN_GAMES):
                    rows = [
                        {**row, **{key: row[key] and f"{copy}x{row[key][:20]}" for key in renamed}}
                        for row in originals
                    ]
                    db.execute(insert(table), rows)


async def _medians(many: Server, few: Server, path: str) -> list[float]:
    cookie = f"Cookie: pipworks_browser={_KEY}\r\n"
    async with connected(many) as one, connected(few) as other:
        pairs = [
            [await each.seconds_for(path, cookie) for each in (one, other)] for _ in range(200)
        ]
    return [statistics.median(side) * 1e6 for side in zip(*pairs, strict=True)]


def rows(folder: Path) -> Iterator[Row]:
    _fill(folder / "many.db", 100_000)
    _fill(folder / "few.db", 1000)
    with pipworks_on(folder / "many.db") as many, pipworks_on(folder / "few.db") as few:
        for name, path in (("the lobby", "/api/lobby"), ("my games", "/api/games")):
            slow, quick = asyncio.run(_medians(many, few, path))
            title = f"µs for {name} with 100,000 games stored, beside 1,000"
            yield Row(title, slow, quick, 2, at_most=True)

"""The lists of games as programs are given them."""

from dataclasses import dataclass

from pipworks.app.operations import Queue, operation
from pipworks.app.tables.state import Summary
from pipworks.app.tables.stored import GAMES_A_PAGE, due_first
from pipworks.play.table import OVER, UNDER_WAY
from pipworks.server.storage.listings import games_of_player
from pipworks.server.storage.store import TableStore


@dataclass(frozen=True, kw_only=True)
class OwnGame(Summary):
    tokens: dict[str, str]


@dataclass(frozen=True)
class Lobby:
    waiting: list[Summary]
    playing: list[Summary]


@operation("tables/lobby", Queue.STORE)
def lobby(store: TableStore, /) -> Lobby:
    found = store.lobby().items()
    return Lobby(**{status: [each.summary for each in games] for status, games in found})


@operation("tables/own", Queue.STORE)
def own_games(store: TableStore, key: str | None, /) -> list[OwnGame]:
    """By a player's key or cookie: all under way, their turns first, and the latest over."""
    if key is None:
        return []
    with store.database.reading() as db:
        under_way = due_first(games_of_player(db, key, UNDER_WAY))
        found = under_way + games_of_player(db, key, OVER, GAMES_A_PAGE)
    return [OwnGame(**vars(own.stored.summary), tokens=own.tokens) for own in found]

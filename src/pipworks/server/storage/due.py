"""Which kinds of work are waiting in any game, so that an idle server asks one question."""

from dataclasses import dataclass

from sqlalchemy import Connection, exists, select

from pipworks.server.storage import direct
from pipworks.server.storage.games import PAUSED
from pipworks.server.storage.schema import club_games, games

_ANY = select(
    exists().where(games.c.deadline.is_not(None)),
    exists().where(games.c.lease < PAUSED),
    exists().where(games.c.lease == PAUSED),
    exists().where(club_games.c.due.is_not(None)),
)


@dataclass
class Due:
    running_clocks: bool = False
    computer_turns: bool = True
    """Until it knows, a process that has just started looks for them at once."""
    paused_games: bool = False
    awaited_members: bool = False


def what_is_due(db: Connection) -> Due:
    return Due(*map(bool, direct.read(db, _ANY, {})[0]))

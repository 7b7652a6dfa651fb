"""Who may make a club on a server that is for members only."""

from sqlalchemy import Connection, delete, insert, select

from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.server.storage.club_games import ORGANISER
from pipworks.server.storage.database import Database
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import foundings, members
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed, new_token

_LASTS = 7 * 24 * 3600


def host_invitation(database: Database) -> str:
    """It makes one club, through any process, within a week."""
    with database.writing() as db:
        db.execute(delete(foundings).where(foundings.c.until < WALL_TIME))
        secret = new_token()
        db.execute(insert(foundings).values(token_hash=hashed(secret), until=WALL_TIME + _LASTS))
    return secret


def admit_founder(db: Connection, player: Player, invitation: str | None) -> None:
    used = delete(foundings).filter_by(token_hash=hashed(invitation or ""))
    if db.execute(used.where(foundings.c.until >= WALL_TIME)).rowcount:
        return
    if not db.scalar(
        select(members.c.club_id).filter_by(player_id=player.id, role=ORGANISER).limit(1)
    ):
        raise ForbiddenError(
            tr("on this server, a club is made by an organiser, or with a new link from its host")
        )

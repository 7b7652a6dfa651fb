"""A club's games. Each result is stored with its game's last event, and outlasts the game."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from pipworks.clubs.rounds import VOID
from pipworks.core.game import DARK, LIGHT, rival
from pipworks.play.events import Arrived, Ended, Event, Stopped
from pipworks.play.seating import seats_of
from pipworks.play.table import FINISHED, OVER, Table
from pipworks.server.storage import games, keys
from pipworks.server.storage.schema import club_games, entries, holdings, members, players
from pipworks.server.storage.timekeeping import WALL_TIME

ORGANISER, MEMBER, LEFT, REMOVED = "organiser", "member", "left", "removed"
IS_IN = members.c.role.in_((ORGANISER, MEMBER))
NO_SHOW, REAL_BOARD, RULING, WITHDRAWAL = "no-show", "real board", "ruling", "withdrawal"
ELSEWHERE = "elsewhere"
"""In place of a reason, for two members' game at a table that is not the club's."""
_STALEMATES = ("move limit", "nobody can move")

ADD = insert(club_games).values(created_at=WALL_TIME)
_ADD_FOR_LADDER = ADD.execution_options(is_owed=True)  # The game's end is written already.
_CLUB_OF_GAME = select(club_games.c.club_id).where(club_games.c.game_id == bindparam("game_id"))
_CLUBS_AT_TABLE = (
    select(members.c.club_id, members.c.player_id)
    .join(holdings, holdings.c.player_id == members.c.player_id)
    .where(IS_IN, holdings.c.game_id == bindparam("game_id"))
)


def new_id() -> str:
    return secrets.token_hex(8)


def club_of_game(db: Connection, game_id: str) -> str | None:
    return db.scalar(_CLUB_OF_GAME, {"game_id": game_id}) if game_id.isalnum() else None


def is_member(db: Connection, key_hashes: Sequence[str], club_id: str | None = None) -> bool:
    """Of that club, or of any."""
    query = select(members.c.club_id).join(players).where(IS_IN, ~players.c.is_banned)
    query = query.where(members.c.club_id == club_id) if club_id else query
    return db.scalar(query.where(players.c.key_hash.in_(key_hashes)).limit(1)) is not None


def sit_out(db: Connection, tournament_id: str, player_ids: Sequence[str]) -> None:
    own = update(entries).filter_by(tournament_id=tournament_id)
    db.execute(own.where(entries.c.player_id.in_(player_ids)).values(is_here=False))


def note_new_table(db: Connection, table: Table) -> None:
    """The rematch of a club's game is the club's too."""
    if table.club and table.rematch_of:
        for last in db.execute(select(club_games).filter_by(game_id=table.rematch_of)).all():
            own = {"id": new_id(), "club_id": last.club_id, "game": last.game, "game_id": table.id}
            db.execute(ADD, own | {"light": last.dark, "dark": last.light})


def note_events(db: Connection, table: Table, events: Sequence[Event]) -> None:
    if table.club and not table.awaited and any(isinstance(each, Arrived) for each in events):
        db.execute(update(club_games).filter_by(game_id=table.id).values(due=None))
    if table.status not in OVER or not any(isinstance(each, Ended | Stopped) for each in events):
        return
    is_drawn = table.status == FINISHED or table.reason in _STALEMATES
    result = table.winner or ("draw" if is_drawn else VOID)
    ending: dict[str, Any] = {"result": result, "reason": table.reason, "ended_at": WALL_TIME}
    if table.club:
        if not table.tournament:
            ending |= _two_players(db, table) or {"result": VOID}
        elif table.reason == "time" and table.ply < 2:  # A page was left open, with nobody at it.
            ending["reason"], loser = NO_SHOW, keys.owners(db, table.id).get(table.position.seat)
            sit_out(db, table.tournament, [loser or ""])
        own = update(club_games).filter_by(game_id=table.id, result=None)
        db.execute(own.values(due=None, **ending))
    elif table.status == FINISHED and not table.assistance:
        _note_for_ladders(db, table, ending | {"reason": ELSEWHERE})


def _note_for_ladders(db: Connection, table: Table, ending: dict[str, Any]) -> None:
    found = {(club, player) for club, player in db.execute(_CLUBS_AT_TABLE, {"game_id": table.id})}
    if len(found) < 2 or not (sides := _two_players(db, table)):
        return
    if games.StoredLog(db, table.id).event(1).position == str(table.game.start()):
        for club, player in found:
            if player == sides[LIGHT] and (club, sides[DARK]) in found:
                own = {"id": new_id(), "club_id": club, "game": table.game_text}
                db.execute(_ADD_FOR_LADDER.values(**own, **sides, **ending))


def _two_players(db: Connection, table: Table) -> dict[str, str]:
    """Each team's, if two people hold all the seats. Only a loser may have had a stand-in."""
    helped = {table.game.team_of(seat) for seat in table.players if table.has_had_stand_in(seat)}
    is_fair = all(rival(team) == table.winner for team in helped)
    owners = keys.owners(db, table.id) if is_fair else {}
    light, dark = (
        {owners.get(seat, "") for seat in seats_of(table.game, team)} for team in (LIGHT, DARK)
    )
    are_two = len(light) == len(dark) == 1 and len((light | dark) - {""}) == 2
    return {LIGHT: light.pop(), DARK: dark.pop()} if are_two else {}

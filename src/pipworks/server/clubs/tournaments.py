"""Setting a tournament up, entering it, and what its organiser does between and during rounds."""

import math
from dataclasses import dataclass
from typing import Annotated

from sqlalchemy import delete, func, insert, select, update

from pipworks.app.arguments import Bounds, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.clubs import timetable
from pipworks.clubs.rounds import COMPUTER, VOID, Result
from pipworks.core.errors import LimitError
from pipworks.core.language import tr
from pipworks.core.text import checked_name
from pipworks.games import kit_of, load_written
from pipworks.play.clocks import Clock
from pipworks.server.clubs import tables
from pipworks.server.clubs.access import (
    Access,
    AnyRow,
    change_as_member,
    change_as_organiser,
    club_of_tournament,
    conflict,
    is_id,
    read_as_member,
    require_unmuted,
)
from pipworks.server.clubs.club_view import count_of
from pipworks.server.clubs.tournament_view import Format, StoredTournament, Tournament
from pipworks.server.storage.club_games import NO_SHOW, REAL_BOARD, RULING, new_id, sit_out
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import club_games, entries, tournaments
from pipworks.server.storage.store import TableStore
from pipworks.server.storage.timekeeping import WALL_TIME

MOST_ENTRANTS, MOST_TOURNAMENTS = 200, 2000
RoundCount = Annotated[int, Bounds(ge=1, le=MOST_ENTRANTS)]
Minutes = Annotated[float, Bounds(ge=5, le=1440)]


@dataclass(frozen=True)
class Timetable:
    rounds: int
    clock: Clock
    minutes: int
    """What they take, if games of the usual length use all their time."""


@operation("tournaments/plan", Queue.PAGES)
def plan_swiss(
    game: Notation, minutes: Minutes, rounds: RoundCount | None = None, clock: Clock | None = None
) -> Timetable:
    rules = load_written(game)
    rounds = rounds or timetable.swiss_rounds(rules, minutes, clock)
    clock = clock or timetable.fitting_clock(rules, minutes, rounds)
    return Timetable(rounds, clock, math.ceil(rounds * timetable.round_seconds(rules, clock) / 60))


@operation("tournaments/create", Queue.PAGES)
def create_tournament(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    *,
    game: Notation = "hue-short",
    format: Format = "swiss",  # noqa: A002 - it is the name of the field.
    rounds: RoundCount | None = None,
    clock: Clock | None = None,
    minutes: Minutes = 90,
    name: str | None = None,
    computer: bool = False,
    real_boards: bool = False,
) -> Tournament:
    """Without `rounds` or a `clock`, they are fitted to the `minutes` that there are.

    With `computer`, it plays whoever would have had a bye. With `real_boards`, no table opens.
    """
    rules, name = load_written(game), checked_name(name) if name else None
    if name:
        require_unmuted(player)
    if computer:
        kit_of(rules).require_computer()
    with change_as_organiser(store, player, club_id) as access:
        if count_of(access.db, select(tournaments).filter_by(club_id=club_id)) >= MOST_TOURNAMENTS:
            raise LimitError(tr("a club has at most {most} tournaments", most=MOST_TOURNAMENTS))
        new = insert(tournaments).values(
            id=(tournament_id := new_id()),
            club_id=club_id,
            name=name,
            game=str(rules),
            format=format,
            minutes=minutes,
            rounds=rounds,
            clock=clock and clock.as_json(),
            computer=computer,
            real_boards=real_boards,
            created_at=WALL_TIME,
        )
        access.db.execute(new)
    return get_tournament(store, player, tournament_id)


@operation("tournaments/get", Queue.PAGES)
def get_tournament(store: TableStore, player: Player, /, tournament_id: str) -> Tournament:
    with read_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        return StoredTournament.read(access.db, tournament_id).view()


@operation("tournaments/enter", Queue.PAGES)
def enter(
    store: TableStore,
    player: Player,
    /,
    tournament_id: str,
    member: Notation | None = None,
    level: Annotated[int, Bounds(ge=0, le=5000)] | None = None,
) -> Tournament:
    """From the next round on. An organiser may enter another `member`.

    `level` is the computer's rating for an even game with them, if that is known.
    """
    with change_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        add_entry(access, tournament_id, _for_whom(access, member), level)
    return get_tournament(store, player, tournament_id)


def add_entry(access: Access, tournament_id: str, player_id: str, level: int | None = None) -> None:
    stored = StoredTournament.read(access.db, tournament_id)
    if stored.status == "finished":
        raise conflict(tr("this tournament is over"))
    if player_id not in stored.players and len(stored.players) >= MOST_ENTRANTS:
        raise LimitError(tr("a tournament has at most {most} entrants", most=MOST_ENTRANTS))
    own = {"tournament_id": tournament_id, "player_id": player_id}
    if any(each.player_id == player_id for each in stored.entries):
        access.db.execute(update(entries).filter_by(**own).values(is_here=True))
    else:
        number = stored.entries[-1].number + 1 if stored.entries else 1
        access.db.execute(insert(entries).values(**own, number=number, is_here=True, level=level))


@operation("tournaments/withdraw", Queue.PAGES)
def withdraw(
    store: TableStore, player: Player, /, tournament_id: str, member: Notation | None = None
) -> Tournament:
    """It loses a game that is under way at a table. An organiser may withdraw another `member`."""
    with change_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        player_id = _for_whom(access, member)
        tables.forfeit_games(access.transaction, player_id, tournament_id=tournament_id)
        sit_out(access.db, tournament_id, [player_id])
    return get_tournament(store, player, tournament_id)


def _for_whom(access: Access, member: str | None) -> str:
    if member not in (None, access.you.player_id):
        access.require_organiser()
    return str(access.member(member or access.you.player_id).player_id)


@operation("tournaments/set-rounds", Queue.PAGES)
def set_rounds(
    store: TableStore, player: Player, /, tournament_id: str, rounds: RoundCount
) -> Tournament:
    """For an organiser: more rounds, or fewer. As many as have been paired make this the last."""
    with change_as_organiser(store, player, club_of_tournament(store, tournament_id)) as access:
        if rounds < (paired := len(StoredTournament.read(access.db, tournament_id).rounds)):
            raise conflict(tr("round {number} has been paired already", number=paired))
        access.db.execute(update(tournaments).filter_by(id=tournament_id).values(rounds=rounds))
    return get_tournament(store, player, tournament_id)


@operation("tournaments/call-off", Queue.STORE)
def call_off(store: TableStore, player: Player, /, tournament_id: str) -> None:
    """For an organiser, before the first round."""
    with change_as_organiser(store, player, club_of_tournament(store, tournament_id)) as access:
        if access.db.scalar(
            select(club_games.c.id).filter_by(tournament_id=tournament_id).limit(1)
        ):
            raise conflict(tr("a tournament that has begun can be ended, but not called off"))
        access.db.execute(delete(tournaments).filter_by(id=tournament_id))


@operation("clubs/rule", Queue.STORE)
def set_result(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    pairing_id: str,
    result: Result,
    no_show: bool = False,
) -> None:
    """For an organiser: enter, settle or correct the result of any of the club's games.

    With `no_show`, the loser did not come, or with "void" neither did. The ladder leaves it out,
    and unless a later round has been paired they sit out until they enter again.
    """
    with change_as_organiser(store, player, club_id) as access:
        row = _pairing(access, pairing_id)
        is_real = row.game_id is None and row.reason in (None, REAL_BOARD, NO_SHOW)
        no_show = no_show and result != "draw"
        reason = NO_SHOW if no_show else REAL_BOARD if is_real and result != VOID else RULING
        tables.settle(access.transaction, row, result, reason)
        last = select(func.max(club_games.c.round)).filter_by(tournament_id=row.tournament_id or "")
        if no_show and row.round and row.round == access.db.scalar(last):
            absent = [getattr(row, side) for side in ("light", "dark") if side != result]
            sit_out(access.db, row.tournament_id, absent)


@operation("clubs/real-board", Queue.STORE)
def use_real_board(store: TableStore, player: Player, /, club_id: str, pairing_id: str) -> None:
    """For an organiser: close a pairing's table, since it is to be played on a real board."""
    with change_as_organiser(store, player, club_id) as access:
        row = _pairing(access, pairing_id)
        if not row.tournament_id or COMPUTER in (row.light, row.dark):
            raise conflict(
                tr("only a tournament's game between two people can move to a real board")
            )
        if row.game_id and not tables.move_to_a_real_board(access.transaction, row):
            raise conflict(tr("that game is over"))


def _pairing(access: Access, pairing_id: str) -> AnyRow:
    query = select(club_games).filter_by(club_id=access.club.id, id=pairing_id)
    if is_id(pairing_id) and (row := access.db.execute(query).first()) and row.dark:
        return row
    raise NotFoundError(tr("this club has no such game"))

"""Starting a round. It is paired in a worker, and then stored whole or not at all."""

import zlib
from collections import Counter
from functools import partial
from statistics import median

from sqlalchemy import Connection, select, update

from pipworks.app.arguments import Count
from pipworks.app.operations import Queue, Search, operation
from pipworks.bots.ratings import rung_ratings
from pipworks.clubs.round_robin import pair_round_robin
from pipworks.clubs.rounds import COMPUTER, Pairing
from pipworks.clubs.swiss import pair_swiss
from pipworks.core.language import tr
from pipworks.server.clubs.access import (
    change_as_organiser,
    club_of_tournament,
    conflict,
    read_as_member,
)
from pipworks.server.clubs.tables import NewGames
from pipworks.server.clubs.tournament_view import StoredTournament, Tournament
from pipworks.server.clubs.tournaments import get_tournament
from pipworks.server.storage.club_games import NO_SHOW
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import club_games, tournaments
from pipworks.server.storage.store import TableStore

_WAITS = {
    "results": tr("a result of the last round is missing"),
    "players": tr("the next round waits for at least two players"),
    "opponents": tr("everyone who is here has met: wait for others, or end the tournament"),
}
_LEVEL_STEP = 100


@operation("tournaments/pair", Queue.HINTS)
def pair_round(
    store: TableStore, player: Player, /, tournament_id: str, number: Count | None = None
) -> Search[Tournament]:
    """For an organiser: pair the next round, and open its tables. `number` is the one meant."""
    with read_as_member(store, player, club_of_tournament(store, tournament_id)) as access:
        access.require_organiser()
        stored = StoredTournament.read(access.db, tournament_id)
        level = _fields_level(access.db, stored) if stored.row.computer else None
    if stored.status == "finished":
        raise conflict(tr("this tournament is over"))
    if number not in (None, len(stored.rounds) + 1):
        raise conflict(tr("the next round is round {number}", number=len(stored.rounds) + 1))
    if wait := stored.waiting_for:
        raise conflict(_WAITS[wait])
    if stored.row.format == "swiss":
        drawn = sorted(stored.here, key=lambda each: zlib.crc32(f"{each}{tournament_id}".encode()))
        job = partial(pair_swiss, drawn, stored.rounds, stored.round_count - len(stored.rounds) - 1)
    else:
        job = partial(pair_round_robin, stored.here, stored.rounds)
    return Search(None, job, partial(_start, store, player, stored, access.club.version, level))


def _start(
    store: TableStore,
    player: Player,
    stored: StoredTournament,
    version: int,
    level: int | None,
    pairings: list[Pairing],
) -> Tournament:
    row, names = stored.row, stored.roster.names
    number, clock = len(stored.rounds) + 1, stored.clock
    new_games = NewGames(row.club_id, stored.game, clock, names, row.id, number, level)
    on_screens = {each.id for each in stored.roster.members if each.has_phone} | {COMPUTER}
    for each in pairings:
        pairing = each
        if each.dark is None and level and each.light in on_screens:
            is_due_dark = stored.history.lean[each.light] > 0
            pairing = (
                Pairing(COMPUTER, each.light) if is_due_dark else Pairing(each.light, COMPUTER)
            )
        sides = {pairing.light, pairing.dark}
        new_games.add(
            pairing, has_table=sides <= on_screens and (COMPUTER in sides or not row.real_boards)
        )
    fixed = {
        "clock": clock.as_json(),
        "rounds": stored.round_count if row.format == "swiss" else row.rounds,
    }
    with change_as_organiser(store, player, row.club_id) as access:
        if access.club.version != version + 1:
            _require_same(stored, StoredTournament.read(access.db, row.id))
        access.db.execute(update(tournaments).filter_by(id=row.id).values(fixed))
        new_games.store(access.transaction)
    return get_tournament(store, player, row.id)


def _require_same(then: StoredTournament, now: StoredTournament) -> None:
    """Whoever has entered meanwhile is in from the round after."""
    if len(now.rounds) != len(then.rounds):
        raise conflict(tr("that round has just been paired"))
    if (now.rounds, now.row) != (then.rounds, then.row) or not set(then.here) <= set(now.here):
        raise conflict(
            tr("an entry or a result changed while the round was being paired: try again")
        )


def _fields_level(db: Connection, stored: StoredTournament) -> int:
    """The middle of the entrants' own levels, moved a step by each of the club's games with it."""
    least, *_, most = rung_ratings(stored.game)
    known = (each.level for each in stored.entries if each.player_id in stored.here)
    levels = [least + _LEVEL_STEP if level is None else level for level in known]
    played = select(club_games).filter_by(club_id=stored.row.club_id, game=stored.row.game)
    latest = played.where(club_games.c.level.is_not(None), club_games.c.reason != NO_SHOW)
    rows = db.execute(latest.order_by(club_games.c.created_at.desc()).limit(5))
    by_computer = Counter(
        getattr(r, r.result) == COMPUTER for r in rows if r.result in ("light", "dark")
    )
    level = median(levels or [least]) + _LEVEL_STEP * (by_computer[False] - by_computer[True])
    return max(least, min(most, int(level) // 10 * 10))

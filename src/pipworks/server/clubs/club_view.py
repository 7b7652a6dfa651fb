"""A club as its members see it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, func, select

from pipworks.clubs.ladder import Rung, ladder
from pipworks.clubs.rounds import VOID, Pairing
from pipworks.games import load_written
from pipworks.play.clocks import Clock
from pipworks.play.table import CANCELLED, PLAYING
from pipworks.server.clubs.access import AnyRow
from pipworks.server.clubs.roster import Member, Roster
from pipworks.server.clubs.tournament_view import ClubGame, Format, Rules, Status, StoredTournament
from pipworks.server.storage.club_games import IS_IN, NO_SHOW, REAL_BOARD
from pipworks.server.storage.schema import club_games, games, members, tournaments
from pipworks.server.storage.timekeeping import WALL_TIME

CHALLENGE_SECONDS, HERE_SECONDS = 300, 25
_TOURNAMENTS_TOLD = 5
GAMES_A_PAGE = 20


@dataclass(frozen=True)
class Challenge:
    challenger: str
    challenged: str
    rules: Rules
    clock: Clock


@dataclass(frozen=True)
class ListedTournament:
    id: str
    name: str | None
    rules: Rules
    format: Format
    created_at: float
    status: Status | None
    """Only the latest few are looked into."""
    entrants: list[str]


@dataclass(frozen=True)
class ListedClubGame(ClubGame):
    rules: Rules
    tournament: str | None
    at: float


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    members: list[Member]
    names: dict[str, str]
    """By id, of former members too."""
    tournaments: list[ListedTournament]
    playing: list[ListedClubGame]
    challenges: list[Challenge]
    term_began: float
    ladders: dict[str, list[Rung]]
    """By game text, the most played first."""
    ladder_rules: list[Rules]


def listed_game(row: AnyRow) -> ListedClubGame:
    return ListedClubGame(
        **vars(ClubGame.of(row)),
        rules=Rules.of(load_written(row.game)),
        tournament=row.tournament_id,
        at=row.ended_at or row.created_at,
    )


def in_play(club_id: str) -> Select[*tuple[Any, ...]]:
    """Oldest first."""
    query = select(club_games).filter_by(club_id=club_id, result=None).join(games)
    return query.where(games.c.status == PLAYING).order_by(*club_games.c["created_at", "board"])


def past(club_id: str) -> Select[*tuple[Any, ...]]:
    """A table at which no game came about leaves nothing to look back on."""
    unplayed = (NO_SHOW, CANCELLED, REAL_BOARD)
    was_played = (club_games.c.result != VOID) | club_games.c.reason.not_in(unplayed)
    return select(club_games).filter_by(club_id=club_id).where(was_played)


def ladders_of(db: Connection, club: AnyRow, roster: Roster) -> dict[str, list[Rung]]:
    """Games with former members count, though those members are not listed."""
    counted = select(*club_games.c["game", "light", "dark", "result"]).where(
        club_games.c.club_id == club.id,
        club_games.c.ended_at >= club.term_began,
        club_games.c.result != VOID,
        club_games.c.reason != NO_SHOW,
        club_games.c.level.is_(None),
    )
    played: dict[str, list[Pairing]] = defaultdict(list)
    for game, *pairing in db.execute(counted):
        played[game].append(Pairing(*pairing))
    current = {each.id for each in roster.members}
    return {
        game: [rung for rung in ladder(played[game]) if rung.player in current]
        for game in sorted(played, key=lambda game: (-len(played[game]), game))
    }


def club_view(
    db: Connection, club: AnyRow, roster: Roster, ladders: dict[str, list[Rung]] | None = None
) -> Club:
    ladders = ladders_of(db, club, roster) if ladders is None else ladders
    return Club(
        id=club.id,
        name=club.name,
        members=roster.members,
        names=roster.names,
        tournaments=_tournaments(db, club.id, roster),
        playing=[listed_game(row) for row in db.execute(in_play(club.id))],
        challenges=challenges_in(db, club.id),
        term_began=club.term_began,
        ladders=ladders,
        ladder_rules=[Rules.of(load_written(game)) for game in ladders],
    )


def _tournaments(db: Connection, club_id: str, roster: Roster) -> list[ListedTournament]:
    query = select(tournaments).filter_by(club_id=club_id).order_by(tournaments.c.created_at.desc())
    found = list[ListedTournament]()
    for row in db.execute(query).all():
        stored = (
            StoredTournament.read(db, row.id, roster) if len(found) < _TOURNAMENTS_TOLD else None
        )
        status, here = (stored.status, stored.here) if stored else (None, [])
        rules = Rules.of(load_written(row.game))
        found.append(
            ListedTournament(row.id, row.name, rules, row.format, row.created_at, status, here)
        )
    return found


def challenges_in(db: Connection, club_id: str) -> list[Challenge]:
    query = select(members).filter_by(club_id=club_id).where(IS_IN)
    fresh = query.where(members.c.challenged_at > WALL_TIME - CHALLENGE_SECONDS)
    return [
        Challenge(
            row.player_id,
            row.challenge["member"],
            Rules.of(load_written(row.challenge["game"])),
            Clock(**row.challenge["clock"]),
        )
        for row in db.execute(fresh.order_by(members.c.challenged_at))
    ]


def who_is_here(db: Connection, club_id: str) -> list[str]:
    query = select(members.c.player_id).filter_by(club_id=club_id).order_by(members.c.player_id)
    return [*db.scalars(query.where(members.c.seen_at > WALL_TIME - HERE_SECONDS))]


def count_of(db: Connection, query: Select[*tuple[Any, ...]]) -> int:
    return db.execute(select(func.count()).select_from(query.subquery())).scalar_one()

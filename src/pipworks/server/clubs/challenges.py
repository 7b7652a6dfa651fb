"""Members' games outside a tournament, and the list of all that a club has played."""

import math
from dataclasses import dataclass
from random import SystemRandom

from sqlalchemy import update

from pipworks.app.arguments import Count, Notation
from pipworks.app.operations import Queue, operation
from pipworks.clubs.rounds import Pairing
from pipworks.clubs.timetable import fitting_clock
from pipworks.core.language import tr
from pipworks.games import load_written
from pipworks.play.clocks import Clock
from pipworks.server.clubs.access import (
    Access,
    change_as_member,
    conflict,
    is_id,
    played_by,
    read_as_member,
)
from pipworks.server.clubs.club_view import (
    GAMES_A_PAGE,
    Challenge,
    ListedClubGame,
    challenges_in,
    count_of,
    in_play,
    listed_game,
    past,
)
from pipworks.server.clubs.roster import roster_of
from pipworks.server.clubs.tables import NewGames
from pipworks.server.storage.moderation import has_blocked
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import club_games, members
from pipworks.server.storage.store import TableStore
from pipworks.server.storage.timekeeping import WALL_TIME

_MINUTES_A_GAME = 22
_LONGEST_SITTING = 3 * 3600
"""A game that began longer ago does not keep its players from another."""


@dataclass(frozen=True)
class PastGames:
    games: list[ListedClubGame]
    page: int
    pages: int


@operation("clubs/challenge", Queue.PAGES)
def challenge(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    member: Notation,
    game: Notation = "hue-short",
    clock: Clock | None = None,
) -> None:
    """It stands for five minutes, and replaces the sender's last."""
    rules = load_written(game)
    clock = clock or fitting_clock(rules, _MINUTES_A_GAME, 1)
    with change_as_member(store, player, club_id) as access:
        if not access.member(member).has_phone or member == player.id:
            raise conflict(tr("a challenge is for another member who has a phone"))
        if has_blocked(access.db, [member], player.id):
            raise conflict(tr("that member cannot be challenged"))
        offer = {"member": member, "game": str(rules), "clock": clock.as_json()}
        access.db.execute(
            access.change_of(player.id).values(challenge=offer, challenged_at=WALL_TIME)
        )


@operation("clubs/accept", Queue.PAGES)
def accept_challenge(store: TableStore, player: Player, /, club_id: str, member: Notation) -> str:
    """That `member`'s. The answer is the table's id."""
    with change_as_member(store, player, club_id) as access:
        if not (offer := _challenge(access, member, player.id)):
            raise conflict(tr("that challenge no longer stands"))
        both = [member, player.id]
        is_recent = club_games.c.created_at > WALL_TIME - _LONGEST_SITTING
        live = in_play(club_id).where(played_by(*both), is_recent)
        if not offer.clock.days and count_of(access.db, live):
            raise conflict(tr("one of you is playing another of the club's games"))
        own = update(members).filter_by(club_id=club_id).where(members.c.player_id.in_(both))
        access.db.execute(own.values(challenged_at=None))
        names = roster_of(access.db, club_id).names
        new_games = NewGames(club_id, load_written(offer.rules.game), offer.clock, names)
        light, dark = SystemRandom().sample(both, 2)
        new_games.add(Pairing(light, dark))
        new_games.store(access.transaction)
    return access.transaction.changes[0][0].table.id


@operation("clubs/decline", Queue.STORE)
def decline_challenge(store: TableStore, player: Player, /, club_id: str, member: Notation) -> None:
    """That `member`'s to the sender, or the sender's own."""
    with change_as_member(store, player, club_id) as access:
        if member == player.id or _challenge(access, member, player.id):
            access.db.execute(access.change_of(member).values(challenged_at=None))


def _challenge(access: Access, challenger: str, challenged: str) -> Challenge | None:
    found = challenges_in(access.db, access.club.id)
    return next(
        (c for c in found if (c.challenger, c.challenged) == (challenger, challenged)), None
    )


@operation("clubs/games", Queue.PAGES)
def past_games(
    store: TableStore,
    player: Player,
    /,
    club_id: str,
    page: Count = 1,
    member: Notation | None = None,
) -> PastGames:
    """The latest first: everyone's, or one `member`'s."""
    query = past(club_id)
    if member and is_id(member):
        query = query.where(played_by(member))
    with read_as_member(store, player, club_id) as access:
        pages = max(1, math.ceil(count_of(access.db, query) / GAMES_A_PAGE))
        page = max(1, min(page, pages))
        latest = query.order_by(club_games.c.ended_at.desc(), club_games.c.id)
        rows = access.db.execute(latest.limit(GAMES_A_PAGE).offset((page - 1) * GAMES_A_PAGE))
        return PastGames([*map(listed_game, rows)], page, pages)

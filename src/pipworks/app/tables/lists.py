"""The home page's lists: a player's own games, and the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipworks.app.arguments import Count
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.store import Store
from pipworks.app.tables.stored import OwnGame, OwnPage, Sending, StoredTable
from pipworks.app.views.position import Outcome, outcome_of
from pipworks.core.game import DARK, LIGHT
from pipworks.games import kit_of
from pipworks.games.rule_sets import title_of
from pipworks.play.seating import Occupant, seats_of
from pipworks.play.table import PLAYING, STOPPED, WAITING, Status

_MOVES_OF_A_TRY = 10
"""A game that was left sooner was only a look at the board."""


@dataclass(frozen=True, kw_only=True)
class Listed:
    id: str
    game: str
    name: str
    title: str
    rules: str
    short_rules: str
    position: str
    status: Status
    seat: str
    seat_name: str
    ply: int
    clock: str | None
    result: Outcome | None
    stopped: str | None
    when: str | None
    teams: Mapping[str, Sequence[str]]
    occupants: Mapping[str, Occupant]
    held: Sequence[str]
    is_due: bool
    sending: Sending | None


@dataclass(frozen=True, kw_only=True)
class OwnLists:
    own: Sequence[Listed]
    page: int
    pages: int
    under_way: Sequence[Listed]
    """Those of every page."""
    played: Sequence[str]
    """The names of the games that this player has really played."""
    blocked: Mapping[str, Sequence[str]]
    """By a game's id, here or in the lobby, the seats whose names this player is not shown."""


@dataclass(frozen=True, kw_only=True)
class LobbyLists:
    waiting: Sequence[Listed]
    playing: Sequence[Listed]


@dataclass(frozen=True, kw_only=True)
class Lists(OwnLists, LobbyLists):
    pass


@operation("tables/lists", Queue.STORE)
def get_lists(store: Store, key: str | None, /, page: Count = 1) -> Lists:
    return lists_of(store.own_games(key, page), store.lobby())


def lists_of(own: OwnPage, lobby: Mapping[str, Sequence[StoredTable]]) -> Lists:
    return Lists(**vars(own_lists(own)), **vars(lobby_lists(lobby)))


def own_lists(own: OwnPage) -> OwnLists:
    tables = [each.stored.table for each in [*own.under_way, *own.games]]
    played = {each.game.name for each in tables if each.result or each.ply >= _MOVES_OF_A_TRY}
    return OwnLists(
        own=list(map(_listed, own.games)),
        page=own.number,
        pages=own.last,
        under_way=list(map(_listed, own.under_way)),
        played=sorted(played),
        blocked=own.blocked,
    )


def lobby_lists(lobby: Mapping[str, Sequence[StoredTable]]) -> LobbyLists:
    waiting, playing = (
        [_listed(OwnGame(stored, {})) for stored in lobby.get(status, ())]
        for status in (WAITING, PLAYING)
    )
    return LobbyLists(waiting=waiting, playing=playing)


def _listed(own: OwnGame) -> Listed:
    table = own.stored.table
    game, seat = table.game, table.position.seat
    return Listed(
        id=table.id,
        game=table.game_text,
        name=game.name,
        title=game.title,
        rules=title_of(game, 60),
        short_rules=title_of(game, 26),
        position=table.position_text,
        status=table.status,
        seat=seat,
        seat_name=kit_of(game).narration.seat_names[seat],
        ply=table.ply,
        clock=str(table.clock) if table.clock else None,
        result=outcome_of(table.result),
        stopped=table.reason if table.status == STOPPED else None,
        when=own.stored.when,
        teams={team: seats_of(game, team) for team in (LIGHT, DARK)},
        occupants=table.occupants,
        held=list(own.tokens),
        is_due=own.is_due,
        sending=own.sending,
    )

"""What the pages ask of a game by link. Its moves, offers and resignations are any table's."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from pipworks.app.arguments import Bounds, Count, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.stored import Sending
from pipworks.core.game import rival
from pipworks.core.language import tr
from pipworks.games import kit_of, load_written
from pipworks.play.errors import ForbiddenError
from pipworks.play.names import checked_nickname
from pipworks.play.table import new_game_id
from pipworks.site.worker.links import dice
from pipworks.site.worker.links.exchange import Exchange, names_at
from pipworks.site.worker.links.opening import Outcome, begun, joined, judged, named, taken_in
from pipworks.site.worker.links.text import TEAMS, Link
from pipworks.site.worker.saves import Save, UnreadableGameError
from pipworks.site.worker.store import BrowserStore
from pipworks.site.worker.versions import digest

Team = Literal["light", "dark"]
_LONGEST_MESSAGE = 40_000


@dataclass(frozen=True)
class Opened:
    id: str
    """The table to show. It has changed only for "news"."""
    outcome: Outcome
    ply: int = 0


@dataclass(frozen=True)
class LinkState:
    event: int
    team: str
    names: dict[str, str]
    link: str
    """The one to send, if there is `sending`, and otherwise the last to have come."""
    act: str
    sending: Sending | None
    is_settled: bool
    has_friend_switched: bool


@operation("links/start", Queue.PAGES)
def start(
    store: BrowserStore,
    /,
    game: Notation,
    team: Team,
    names: dict[Notation, str] | None = None,
    position: Notation | None = None,
) -> str:
    """The new table's id. `team` plays in this browser, and `names` are by team."""
    rules, given = load_written(game), names or {}
    first = rules.parse(position) if position else rules.start()
    if first.result:
        raise ForbiddenError(tr("the game is already over in that position"))
    link = Link(
        id=new_game_id(),
        game=str(rules),
        start="" if first == rules.start() else str(first),
        names={each: _checked(given.get(each, "")) for each in TEAMS},
        sender=rival(team),
        seed=dice.new_secret() if kit_of(rules).dice else "",
        promises=dict.fromkeys(TEAMS, ""),
    )
    return store.keep(begun(link, team, store.now)).table.id


def _checked(name: str) -> str:
    return name.strip() and checked_nickname(name)


@operation("links/open", Queue.PAGES)
def open_link(
    store: BrowserStore,
    /,
    text: Annotated[str, Bounds(max_length=_LONGEST_MESSAGE)],
    anyway: bool = False,
) -> Opened:
    """With `anyway`, play from another device is taken in, and a link that fits no game here
    becomes a game of its own."""
    link, games = Link.read(text), store.every_game("heads")
    found = []
    for table_id, kept in games.items():
        if link.id == (kept["head"].get("version_of") or table_id):
            with suppress(UnreadableGameError):
                save = store.save_of(table_id)
                if save.exchange:
                    found.append((judged(link, save, save.exchange, store.now), save))
    team, table_id = rival(link.sender), link.id
    if found:
        verdict, save = min(found, key=lambda each: get_args(Outcome).index(each[0].outcome))
        if verdict.after and (verdict.outcome == "news" or anyway):
            return Opened(store.keep(verdict.after).table.id, "news")
        if not (anyway and verdict.outcome in ("dice", "rewritten")):
            return Opened(save.table.id, verdict.outcome, verdict.ply)
    while table_id in games:
        table_id = digest(table_id)
    return Opened(store.keep(joined(link, table_id, team, store.now)).table.id, "news")


def _by_link(store: BrowserStore, game_id: str) -> tuple[Save, Exchange]:
    save = store.save_of(game_id)
    if not save.exchange:
        raise NotFoundError("this game is not played by link")
    return save, save.exchange


@operation("links/state", Queue.STORE)
def state(store: BrowserStore, /, game_id: str) -> LinkState:
    save, exchange = _by_link(store, game_id)
    table, answer = save.table, exchange.answer(save.table, save.rows)
    return LinkState(
        table.event,
        exchange.team,
        names_at(table),
        str(answer or exchange.opened),
        (answer or exchange.link).act,
        exchange.sending(table),
        exchange.has_played(table),
        exchange.has_friend_switched,
    )


@operation("links/sent", Queue.STORE)
def note_sent(store: BrowserStore, /, game_id: str, event: Count) -> LinkState:
    """The link that went up to this event has been copied or shared."""
    save, exchange = _by_link(store, game_id)
    store.keep(replace(save, exchange=replace(exchange, sent_at=max(event, exchange.sent_at))))
    return state(store, game_id)


@operation("links/name", Queue.STORE)
def rename(store: BrowserStore, /, game_id: str, name: str) -> LinkState:
    save, exchange = _by_link(store, game_id)
    table = named(save.table, names_at(save.table) | {exchange.team: _checked(name)})
    store.keep(replace(save, stored=save.stored.showing(table)))
    return state(store, game_id)


@operation("links/change-sides", Queue.STORE)
def change_sides(store: BrowserStore, /, game_id: str) -> LinkState:
    """For one who has opened their own link in a browser that did not know the game."""
    save, exchange = _by_link(store, game_id)
    if exchange.has_played(save.table):
        raise ForbiddenError(tr("you have played in this game, so your side stands"))
    own = Exchange(team=exchange.link.sender, opened="", is_settled=True)
    store.keep(taken_in(save, exchange.link, own))
    return state(store, game_id)

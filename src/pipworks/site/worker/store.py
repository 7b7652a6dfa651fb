"""The browser's games as a store. The page hands over those that a request needs.

One person's browser keeps no secret from them, so a seat's token and its invitation are its name.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.stored import OwnGame, OwnPage, StoredTable, due_first, own_page
from pipworks.app.views.ratings import Flaw
from pipworks.core.language import tr
from pipworks.play.choices import ANY_SEAT
from pipworks.play.events import Event
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN
from pipworks.play.table import UNDER_WAY, Table
from pipworks.records import Record
from pipworks.site.worker.carrying import record_of
from pipworks.site.worker.links.exchange import Exchange
from pipworks.site.worker.saves import Save, SavedLog, UnreadableGameError

Extent = Literal["heads", "logs"]
_ANY_SEAT = "any"


class NotHandedOverError(Exception):
    """The page is to read more, and ask again: a game's `id`, or the `extent` of them all."""

    def __init__(self, **wants: str) -> None:
        self.wants = wants


@dataclass
class BrowserStore:
    """It is its own transaction. The page stores what has changed before it believes the answer."""

    now: float
    games: dict[str, dict[str, Any]]
    """By id, the latest first."""
    ids: Sequence[str] = ()
    """Those that the page has looked for, and has handed over whole if it has them."""
    extent: Extent | None = None
    """How much it has handed over of every game."""
    changed: dict[str, Save] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    is_one_screen = True

    def every_game(self, extent: Extent) -> dict[str, dict[str, Any]]:
        if self.extent not in (extent, "logs"):
            raise NotHandedOverError(extent=extent)
        return self.games

    def save_of(self, game_id: str) -> Save:
        if game_id in self.changed:
            return self.changed[game_id]
        if game_id not in self.ids and self.extent != "logs":
            raise NotHandedOverError(id=game_id)
        if game_id not in self.games:
            raise NotFoundError(tr("there is no such game in this browser"))
        return Save.read(self.games[game_id]).as_of(self.now)

    def keep(self, save: Save) -> Save:
        self.changed[save.table.id] = save
        return save

    def get(self, game_id: str) -> StoredTable:
        return self.save_of(game_id).stored

    def history(self, game_id: str) -> tuple[StoredTable, list[Event]]:
        save = self.save_of(game_id)
        return save.stored, save.events()

    def record(self, game_id: str) -> Record:
        return record_of(self.save_of(game_id))

    def flaw_of(self, game_id: str) -> Flaw | None:
        versions = [kept["head"].get("version_of") for kept in self.every_game("heads").values()]
        save = self.save_of(game_id)
        known = save.particulars
        flaws: dict[Flaw, bool] = {
            "take-back": bool(known and known.undone),
            "two versions": save.game_id in versions,
            "imported": bool(save.origin) and not (known and known.is_unaided),
        }
        return next((flaw for flaw, is_there in flaws.items() if is_there), None)

    def own_games(self, key: str | None, page: int) -> OwnPage:
        """Only those that are listed are read."""
        games = list(self.every_game("heads").values())
        going = self._listed([kept for kept in games if _is_under_way(kept)])
        under_way = due_first(own for own in going if own.stored.table.status in UNDER_WAY)
        ids = {own.stored.table.id for own in under_way}
        over = [kept for kept in games if kept["head"].get("id") not in ids]
        count = len(under_way) + len(over)
        return own_page(page, count, under_way, lambda most, skip: self._listed(over[skip:][:most]))

    def _listed(self, games: list[dict[str, Any]]) -> list[OwnGame]:
        """One whose time has run out is listed as over, though only its page will store that."""
        found = []
        for kept in games:
            with suppress(UnreadableGameError):
                save = Save.read(kept).as_of(self.now)
                referee = Referee(save.table, save.stored.dice_secret)
                referee.call_time()
                seats = _seats_at(save.table, save.exchange)
                sending = save.exchange.sending(save.table) if save.exchange else None
                found.append(OwnGame(save.stored.showing(referee.table), seats, sending))
        return found

    def lobby(self) -> dict[str, list[StoredTable]]:
        return {}

    @contextmanager
    def transaction(self) -> Iterator[Self]:
        before = dict(self.changed)
        try:
            yield self
        except Exception:
            self.changed = before
            raise

    find = get

    def add(self, referee: Referee, dice_secret: str) -> StoredTable:
        return self.keep(Save.new(referee, dice_secret, self.now)).stored

    def append(self, stored: StoredTable, referee: Referee) -> None:
        self.keep(self.save_of(stored.table.id).after(referee, self.now))

    def log(self, game_id: str) -> SavedLog:
        return SavedLog(self.save_of(game_id))

    def seats_held(self, game_id: str, tokens: Sequence[str]) -> dict[str, str]:
        people = self.remembered(self.get(game_id).table, None)
        return {token: token for token in tokens if token in people}

    def issue_token(self, game_id: str, seat: str) -> str:
        return seat

    def admit(self, key: str, names: Collection[str], game_id: str | None = None) -> None:
        """A browser refuses nobody."""

    def nickname(self, key: str | None, offered: str | None = None) -> str | None:
        return offered

    def remember(self, game_id: str, seats: Collection[str], key: str | None) -> None:
        """Every person's seat is this browser's, but for the friend's in a game by link."""

    def remembered(self, table: Table, key: str | None) -> dict[str, str]:
        return _seats_at(table, self.save_of(table.id).exchange if table.is_by_link else None)

    def invite(self, game_id: str, seat: str, token: str | None = None) -> str:
        return _ANY_SEAT if seat == ANY_SEAT else seat

    def seats_invited(self, game_id: str, invitation: str) -> list[str]:
        return [ANY_SEAT if invitation == _ANY_SEAT else invitation]


def _seats_at(table: Table, exchange: Exchange | None) -> dict[str, str]:
    people = [seat for seat, player in table.players.items() if player == HUMAN]
    return {seat: seat for seat in (table.people_of(exchange.team) if exchange else people)}


def _is_under_way(kept: dict[str, Any]) -> bool:
    return kept["head"].get("table", {}).get("status") in UNDER_WAY

"""What the operations need of whatever keeps the tables, and the one way to change a table."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from pipworks.app.errors import StaleRequestError
from pipworks.app.tables.stored import OwnPage, StoredTable
from pipworks.app.views.ratings import Flaw
from pipworks.core import dice
from pipworks.core.language import tr
from pipworks.play.actions import Player
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.events import Event
from pipworks.play.log import Log
from pipworks.play.referee import Referee
from pipworks.play.table import Table, new_game_id
from pipworks.play.terms import Terms
from pipworks.records import Record


class Transaction(Protocol):
    """All that is done in one is stored together, or not at all."""

    def find(self, game_id: str) -> StoredTable:
        """With its clocks as they stand. Nobody else changes it until this transaction ends."""

    def add(self, referee: Referee, dice_secret: str) -> StoredTable: ...

    def append(self, stored: StoredTable, referee: Referee) -> None: ...

    def log(self, game_id: str) -> Log: ...

    def seats_held(self, game_id: str, tokens: Sequence[str]) -> dict[str, str]:
        """Each with the token that holds it."""

    def issue_token(self, game_id: str, seat: str) -> str: ...

    def admit(self, key: str, names: Collection[str], game_id: str | None = None) -> None:
        """Refuse one who is banned, is muted and chooses names, or is blocked at that table."""

    def nickname(self, key: str | None, offered: str | None = None) -> str | None:
        """The name under which a player sits. The first that they offer becomes their nickname."""

    def remember(self, game_id: str, seats: Collection[str], key: str | None) -> None:
        """That these seats are a player's. They become a player the first time."""

    def remembered(self, table: Table, key: str | None) -> dict[str, str]:
        """A player's seats, each with a token that opens it alone once it is remembered."""

    def invite(self, game_id: str, seat: str, token: str | None = None) -> str:
        """An invitation. One for the holder of a token is the same each time that they ask."""

    def seats_invited(self, game_id: str, invitation: str) -> Collection[str]:
        """The key of a table's maker is an invitation too, to the seat `MAKER`."""


T_co = TypeVar("T_co", bound=Transaction, covariant=True)


class _Transacting(Protocol[T_co]):
    def transaction(self) -> AbstractContextManager[T_co]: ...


class Store(_Transacting[Transaction], Protocol):
    @property
    def is_one_screen(self) -> bool:
        """Whether everyone who plays is at the one browser that holds it."""

    def get(self, game_id: str) -> StoredTable:
        """With its clocks as they stand."""

    def history(self, game_id: str) -> tuple[StoredTable, list[Event]]: ...

    def record(self, game_id: str) -> Record: ...

    def flaw_of(self, game_id: str) -> Flaw | None:
        """What keeps a game from being rated, though its log does not show it."""

    def own_games(self, key: str | None, page: int) -> OwnPage: ...

    def lobby(self) -> dict[str, list[StoredTable]]:
        """The newest public games that are `waiting`, and that are `playing`."""


@dataclass(frozen=True)
class Change(Generic[T_co]):
    transaction: T_co
    stored: StoredTable
    referee: Referee

    @property
    def table(self) -> Table:
        return self.referee.table

    @property
    def outcome(self) -> StoredTable:
        return self.stored.showing(self.table)

    def require_seats(self, tokens: Sequence[str]) -> dict[str, str]:
        if held := self.transaction.seats_held(self.table.id, tokens):
            return held
        raise ForbiddenError(tr("that token holds no seat in this game"))


def set_up(terms: Terms) -> tuple[Referee, str]:
    """A new table and its dice's secret, as `Transaction.add` takes them."""
    secret = dice.new_secret()
    return Referee.for_new_table(new_game_id(), secret, terms.checked()), secret


@contextmanager
def changing(store: _Transacting[T_co], game_id: str) -> Iterator[Change[T_co]]:
    """Lock a game, and commit whatever its referee logs.

    A clock that has run out ends the game first, whatever then becomes of the request.
    """
    is_late = True
    while is_late:
        with store.transaction() as transaction:
            stored = transaction.find(game_id)
            referee = Referee(stored.table, stored.dice_secret)
            referee.call_time()
            if not (is_late := bool(referee.events)):
                try:
                    yield Change(transaction, stored, referee)
                except ConflictError as conflict:
                    raise StaleRequestError(str(conflict), vars(stored.state)) from None
            if referee.events:
                transaction.append(stored, referee)


def act(
    store: Store, game_id: str, tokens: Sequence[str], action: Callable[[Player], object]
) -> StoredTable:
    """Do something as the player who holds these tokens."""
    with changing(store, game_id) as change:
        seats = list(change.require_seats(tokens))
        action(Player(change.referee, change.transaction.log(game_id), seats))
    return change.outcome

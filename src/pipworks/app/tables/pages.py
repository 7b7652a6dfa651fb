"""The pages that lead to a table and show one."""

from collections.abc import Mapping, Sequence

from pipworks.app.errors import kit_named
from pipworks.app.rendering import Page, board_page
from pipworks.app.tables.home import card_of
from pipworks.app.tables.lists import lists_of
from pipworks.app.tables.store import Store
from pipworks.app.tables.stored import OwnPage, StoredTable
from pipworks.games import KITS, kit_of, load_written


def home(own: OwnPage, lobby: Mapping[str, Sequence[StoredTable]] | None = None) -> Page:
    cards, lists = list(map(card_of, KITS)), lists_of(own, lobby or {})
    return Page("home.html", {"cards": cards, "lists": lists})


def home_page(store: Store, key: str | None, /, page: int = 1) -> Page:
    return home(store.own_games(key, page), store.lobby())


def new_game(name: str, game: str | None = None, position: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    start = rules.parse(position) if position else rules.start()
    return Page("new.html", {"kit": kit_of(rules), "game": rules, "start": start})


def game_page(store: Store, public_url: str | None, /, game_id: str) -> Page:
    stored = store.get(game_id)
    shown = {"state": stored.summary, "is_by_link": stored.table.is_by_link}
    return board_page("game.html", stored.table.game, public_url=public_url, **shown)

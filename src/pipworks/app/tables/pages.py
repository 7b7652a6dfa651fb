"""The pages that lead to a table and show one."""

from collections.abc import Mapping, Sequence

from pipworks.app.errors import kit_named
from pipworks.app.rendering import Page, board_page
from pipworks.app.tables.home import card_of, games_played
from pipworks.app.tables.stored import OwnPage, StoredTable
from pipworks.games import KITS, kit_of, load_written


def home(own: OwnPage, lobby: Mapping[str, Sequence[StoredTable]] | None = None) -> Page:
    cards, played = list(map(card_of, KITS)), games_played(own)
    return Page("home.html", {"cards": cards, "own": own, "played": played, "lobby": lobby})


def new_game(name: str, game: str | None = None, position: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    start = rules.parse(position) if position else rules.start()
    return Page("new.html", {"kit": kit_of(rules), "game": rules, "start": start})


def game(stored: StoredTable, public_url: str | None = None) -> Page:
    return board_page("game.html", stored.table.game, state=stored.summary, public_url=public_url)

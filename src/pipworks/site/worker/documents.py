"""Pages and pictures that no build could make ready: a stored game's, or for a player's options."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from pipworks.app.rendering import Page, error_page
from pipworks.app.tables import pages as tables
from pipworks.app.tables.stored import OwnGame, due_first, own_page
from pipworks.core.errors import PipworksError
from pipworks.play.table import UNDER_WAY
from pipworks.site.worker import routing
from pipworks.site.worker.addresses import PAGES, PICTURES, Site, rendered
from pipworks.site.worker.request import Request
from pipworks.site.worker.saves import Save, UnreadableGameError
from pipworks.site.worker.tables import seats_of_people


@lru_cache(maxsize=16)
def _as_data(address: str) -> str:
    drawn = routing.require(PICTURES, address)()
    return f"data:image/svg+xml;base64,{b64encode(drawn.encode()).decode()}"


def page_at(request: Request, address: str) -> str:
    of_stored_games: dict[str, Callable[..., Page]] = {"/": _home, "/games/{game_id}": _game}
    own = routing.find(of_stored_games, address)
    page = own(request) if own else routing.require(PAGES, address)()
    return rendered(page, Site(**request.site), _as_data)


def refusal_page(request: Request, error: PipworksError) -> str:
    return rendered(error_page(str(error)), Site(**request.site), _as_data)


def _game(request: Request, game_id: str) -> Page:
    return tables.game(request.save_of(game_id).stored)


def _home(request: Request, page: int = 1) -> Page:
    """The games come latest first. Only those that are listed are read."""

    def listed(ids: list[str]) -> list[OwnGame]:
        found = []
        for game_id in ids:
            with suppress(UnreadableGameError):
                save = Save.read(request.games[game_id])
                found.append(OwnGame(save.stored, seats_of_people(save.table)))
        return found

    is_under_way = {
        game_id: kept["head"].get("table", {}).get("status") in UNDER_WAY
        for game_id, kept in request.games.items()
    }
    under_way = due_first(listed([each for each in is_under_way if is_under_way[each]]))
    over = [each for each in is_under_way if not is_under_way[each]]
    count = len(under_way) + len(over)
    return tables.home(
        own_page(max(1, page), count, under_way, lambda most, skip: listed(over[skip:][:most]))
    )

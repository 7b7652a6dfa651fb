"""The clubs' pages. Each is a shell, which its socket fills."""

from collections.abc import Callable, Mapping

from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Operation, Queue
from pipworks.app.rendering import Page
from pipworks.app.views.options import rule_choices
from pipworks.app.views.ratings import scale_of
from pipworks.games import KITS, kit_of
from pipworks.games.rule_sets import rule_sets
from pipworks.server.clubs.access import NO_CLUB, club_of_tournament, member_of, read_as_member
from pipworks.server.clubs.tournament_view import StoredTournament
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore


def _page(script: str, **data: object) -> Page:
    return Page("club.html", {"script": script, "data": data})


def new_club(visitor: Player | None, /) -> Page:
    return _page("new-club", nickname=visitor and visitor.name)


def club_page(
    store: TableStore, visitor: Player | None, public_url: str | None, /, club_id: str
) -> Page:
    """An outsider's is the same whether or not there is such a club."""
    with store.database.reading() as db:
        if not (visitor and member_of(db, club_id, visitor.id)):
            return _page("door", id=club_id, nickname=visitor and visitor.name)
    shortest = [
        min(rule_sets(kit), key=lambda each: kit.usual_turns(each.game)) for kit in KITS.values()
    ]
    offers = [
        {
            "choices": rule_choices(each.game),
            "hasComputer": bool(kit_of(each.game).computer),
            "sets": [
                {"title": it.title, "game": str(it.game)} for it in rule_sets(kit_of(each.game))
            ],
            "usual": str(each.game),
        }
        for each in shortest
    ]
    return _page("club", id=club_id, publicUrl=public_url, offers=offers)


def _of_a_tournament(script: str) -> Callable[..., Page]:
    def tournament_page(
        store: TableStore, visitor: Player | None, public_url: str | None, /, tournament_id: str
    ) -> Page:
        if not visitor:
            raise NotFoundError(NO_CLUB)
        with read_as_member(store, visitor, club_of_tournament(store, tournament_id)) as access:
            game = StoredTournament.read(access.db, tournament_id).game
        files = f"/api/tournaments/{tournament_id}"
        return _page(
            script,
            id=tournament_id,
            club=access.club.id,
            publicUrl=public_url,
            scale=scale_of(game),
            picture="/ui/board/picture.svg",
            hasBook=bool(kit_of(game).book),
            downloads={"standings": f"{files}/standings.csv", "games": f"{files}/games.pip"},
        )

    return tournament_page


_ROUTES: Mapping[str, Callable[..., Page]] = {
    "/clubs/new": new_club,
    "/clubs/{club_id}": club_page,
    "/tournaments/{tournament_id}": _of_a_tournament("tournament"),
    "/tournaments/{tournament_id}/projector": _of_a_tournament("projector"),
}
PAGES = {route: Operation(route, function, Queue.PAGES) for route, function in _ROUTES.items()}

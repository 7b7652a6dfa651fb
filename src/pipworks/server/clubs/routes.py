"""The clubs' routes, as docs/api.md describes them, and their pages' socket."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Query, Request, Response, WebSocket

from pipworks.app.errors import NotFoundError
from pipworks.app.operations import operations_in
from pipworks.core.serialization import to_ascii_json
from pipworks.server.clubs import challenges, downloads, membership, pairing, tournaments, way_back
from pipworks.server.clubs.access import NO_CLUB, is_id
from pipworks.server.clubs.feed import Feed, Feeds, Topic, Watcher
from pipworks.server.clubs.pages import PAGES
from pipworks.server.http.calling import run
from pipworks.server.http.cookies import key_of
from pipworks.server.http.languages import language_of
from pipworks.server.http.mounting import ApiRouter, mount_for_the_page
from pipworks.server.storage.club_games import is_member
from pipworks.server.storage.store import TableStore
from pipworks.server.tables import sockets
from pipworks.server.tables.followers import Peer
from pipworks.server.tokens import hashed

OPERATIONS = operations_in(challenges, downloads, membership, pairing, tournaments, way_back)
_CLUB, _TOURNAMENT = "/api/clubs/{club_id}", "/api/tournaments/{tournament_id}"
ROUTES = {
    "POST /api/clubs": "clubs/create",
    f"GET {_CLUB}": "clubs/get",
    f"POST {_CLUB}/members": "clubs/join",
    f"PATCH {_CLUB}/members/{{member}}": "clubs/change-member",
    f"DELETE {_CLUB}/members/{{member}}": "clubs/remove",
    f"GET {_CLUB}/invitation": "clubs/invitation",
    f"POST {_CLUB}/invitation": "clubs/renew",
    f"PUT {_CLUB}/results/{{pairing_id}}": "clubs/rule",
    f"POST {_CLUB}/tournaments": "tournaments/create",
    f"GET {_TOURNAMENT}": "tournaments/get",
    f"PATCH {_TOURNAMENT}": "tournaments/set-rounds",
    f"POST {_TOURNAMENT}/entry": "tournaments/enter",
    f"DELETE {_TOURNAMENT}/entry": "tournaments/withdraw",
    f"POST {_TOURNAMENT}/rounds": "tournaments/pair",
}

router = ApiRouter({route: OPERATIONS[name] for route, name in ROUTES.items()})
router.include_router(mount_for_the_page(OPERATIONS, PAGES))


async def _download(
    request: Request, name: str, tournament_id: str, file: str, kind: str
) -> Response:
    text = await run(request, OPERATIONS[name], {"tournament_id": tournament_id}, str)
    disposition = f'attachment; filename="{file.format(tournament_id)}"'
    return Response(text, headers={"Content-Disposition": disposition}, media_type=kind)


@router.download(f"{_TOURNAMENT}/standings.csv", "text/csv")
async def get_standings(tournament_id: str, request: Request) -> Response:
    return await _download(
        request, "tournaments/csv", tournament_id, "standings-{}.csv", "text/csv"
    )


@router.download(f"{_TOURNAMENT}/games.pip", "text/plain")
async def get_games(tournament_id: str, request: Request) -> Response:
    return await _download(
        request, "tournaments/records", tournament_id, "games-{}.pip", "text/plain"
    )


@router.websocket("/ui/clubs/{club_id}/feed")
async def follow_club(
    socket: WebSocket,
    club_id: str,
    club: bool = False,
    tournament: Annotated[str, Query(pattern="^[0-9a-f]{0,32}$")] = "",
    boards: bool = False,
) -> None:
    kinds = {"club": club, "here": club, "tournament": bool(tournament), "boards": boards}
    topics = [Topic(kind, tournament, language_of(socket)) for kind in kinds if kinds[kind]]
    watcher = Watcher(hashed(key_of(socket) or ""), topics)
    await sockets.serve(socket, partial(_follow, socket.app.state.club_feeds, club_id, watcher))


async def _follow(feeds: Feeds, club_id: str, watcher: Watcher, peer: Peer) -> None:
    await asyncio.to_thread(_require_member, peer.services.store, club_id, watcher.key_hash)
    with feeds.watching(club_id, watcher) as (feed, task):
        sending = _send(peer, feed, watcher)
        await sockets.until_one_ends(sockets.ignore(peer), sending, peer.show_life(), _end_of(task))


def _require_member(store: TableStore, club_id: str, key_hash: str) -> None:
    with store.database.reading() as db:
        if not (is_id(club_id) and is_member(db, [key_hash], club_id)):
            raise NotFoundError(NO_CLUB)


async def _end_of(task: asyncio.Task[None]) -> None:
    await asyncio.shield(task)


async def _send(peer: Peer, feed: Feed, watcher: Watcher) -> None:
    sent: list[str] = []
    while await watcher.wakeup.wait():
        watcher.wakeup.clear()
        if not (you := feed.people.get(watcher.key_hash)):
            raise NotFoundError(NO_CLUB)
        texts = [to_ascii_json({"you": you}), *(feed.parts[each] for each in watcher.topics)]
        for text in (each for each in texts if each not in sent):
            await peer.send(text)
        sent = texts

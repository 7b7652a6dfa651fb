"""Operations as routes: for programs, for the page's scripts, and as pages and pictures."""

import gzip
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import pydantic_core
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from pipworks.app.operations import Operation, as_json
from pipworks.app.rendering import Page
from pipworks.locale import language_named
from pipworks.server.http.calling import run
from pipworks.server.http.cookies import with_cookie
from pipworks.server.http.dependencies import services_of
from pipworks.server.http.error_handlers import REFUSALS
from pipworks.server.http.languages import language_of

_JSON = "application/json"
_READ_AT_ONCE = 4096
"""The bytes of a body that are read on the event loop."""


class ApiRouter(APIRouter):
    """Its operations are described only when that is asked for, which halves a server's start."""

    def __init__(self, routes: Mapping[str, Operation], prefix: str = "") -> None:
        """A route such as `GET /games/{game_id}` gives some arguments, and the body the rest."""
        super().__init__(prefix=prefix, responses=REFUSALS)
        self.operations: list[tuple[str, str, Operation, int]] = []
        for route, each in routes.items():
            method, path = route.split()
            status = 201 if each.name.endswith("/create") else 200
            self.operations.append((method, prefix + path, each, status))
            name, endpoint = each.function.__name__, _endpoint(each, status)
            self.add_api_route(path, endpoint, methods=[method], name=name, include_in_schema=False)

    def download(self, path: str, media_type: str) -> Callable[[Any], Any]:
        """Declares a route that gives a file. Its refusals are JSON all the same."""
        described: dict[int | str, dict[str, Any]] = {200: {"content": {media_type: {}}}}
        return self.get(path, response_class=Response, responses=described)


def mount_for_the_page(
    operations: Mapping[str, Operation], documents: Mapping[str, Operation]
) -> APIRouter:
    """Routes under /ui may change in any release."""
    router = APIRouter(include_in_schema=False)
    for name, each in operations.items():
        router.post(f"/ui/{name}", name=each.function.__name__)(_endpoint(each, 200))
    for route, each in documents.items():
        router.get(route, name=each.function.__name__)(_document(each))
    return router


def _endpoint(operation: Operation, status: int) -> Any:
    async def endpoint(request: Request) -> Response:
        arguments, language = await _arguments(request, operation), language_of(request)
        if not operation.is_cached:
            body = await run(request, operation, arguments, partial(as_json, language))
            return with_cookie(request, Response(body, status, None, _JSON))
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        finish = partial(_as_large_json, language, takes_gzip)
        work = partial(run, request, operation, arguments, finish)
        key = (operation.name, repr(arguments), language, takes_gzip)
        body = await services_of(request).answers.get(key, work)
        return Response(body, status, {"Content-Encoding": "gzip"} if takes_gzip else {}, _JSON)

    return endpoint


def _document(operation: Operation) -> Any:
    async def endpoint(request: Request) -> Response:
        arguments = operation.read_address(request.query_params, **request.path_params)
        return await run(request, operation, arguments, partial(_as_document, request))

    return endpoint


async def _arguments(request: Request, operation: Operation) -> dict[str, Any]:
    if "file" in operation.supplied:
        return operation.read_address(request.query_params)
    body = await request.body() if len(operation.parameters) > len(request.path_params) else b""

    def read() -> dict[str, Any]:
        given: object = None if body else {}
        if "json" in request.headers.get("content-type", ""):
            with suppress(ValueError, RecursionError):
                given = json.loads(body)
        return operation.read(given | request.path_params if isinstance(given, dict) else given)

    return (
        read() if len(body) <= _READ_AT_ONCE else await services_of(request).queues.pages.run(read)
    )


def _as_large_json(language: str, is_compressed: bool, result: object) -> bytes:
    """Pydantic is several times as fast, but it knows no `as_json`."""
    text = pydantic_core.to_json(language_named(language).translated(result))
    return gzip.compress(text, 1) if is_compressed else text


def _as_document(request: Request, result: Page | str) -> Response:
    if isinstance(result, str):
        return Response(result, media_type="image/svg+xml")
    page = result.html(language=language_of(request))
    return with_cookie(request, HTMLResponse(page), is_a_page=True)

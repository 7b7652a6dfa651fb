"""Operations as routes: for programs, for the page's scripts, and as pages and pictures."""

import gzip
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from inspect import getdoc, signature
from typing import Any

import pydantic_core
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.security import HTTPBearer
from pydantic import create_model
from starlette.requests import HTTPConnection

from pipworks.app.operations import Operation, as_json
from pipworks.app.rendering import Page
from pipworks.app.tables.state import State
from pipworks.app.tables.stored import StoredTable
from pipworks.server.http.calling import run
from pipworks.server.http.dependencies import keep_identity, services_of

_JSON = "application/json"
_READ_AT_ONCE = 4096
"""The bytes of a body that are read on the event loop."""


class _SeatTokens(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> None:
        """It only describes the header, which `tokens_of` reads."""


def mount_api(router: APIRouter, route: str, operation: Operation, status: int) -> None:
    """With its description. The route's path gives some arguments, and the body the others."""
    method, path = route.split()
    result = signature(operation.function).return_annotation
    tokens = [Depends(_SeatTokens(scheme_name="SeatToken"))] * ("tokens" in operation.supplied)
    router.add_api_route(
        path,
        _endpoint(operation, status),
        methods=[method],
        name=operation.function.__name__,
        description=getdoc(operation.function),
        status_code=status,
        response_model=State if result is StoredTable else result,
        dependencies=tokens,
        openapi_extra=_described(operation, re.findall(r"\{(\w+)\}", path)),
    )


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
        arguments = await _arguments(request, operation)
        if not operation.is_cached:
            return Response(await run(request, operation, arguments, as_json), status, None, _JSON)
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        work = partial(run, request, operation, arguments, partial(_as_large_json, takes_gzip))
        key = (operation.name, repr(arguments), takes_gzip)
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


def _as_large_json(is_compressed: bool, result: object) -> bytes:
    text = pydantic_core.to_json(result)  # Several times as fast, but it knows no `as_json`.
    return gzip.compress(text, 1) if is_compressed else text


def _as_document(request: Request, result: Page | str) -> Response:
    if isinstance(result, str):
        return Response(result, media_type="image/svg+xml")
    response = HTMLResponse(result.html())
    keep_identity(request, response)
    return response


def _described(operation: Operation, in_path: list[str]) -> dict[str, Any]:
    text = {"in": "path", "required": True, "schema": {"type": "string"}}
    described: dict[str, Any] = {"parameters": [text | {"name": name} for name in in_path]}
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in operation.parameters
        if each.name not in in_path
    }
    if fields:
        body = create_model("Body", **fields).model_json_schema(
            ref_template="#/components/schemas/{model}"
        )
        body.pop("$defs", None)  # A state holds them too, so they are among the components.
        content = {_JSON: {"schema": body}}
        described["requestBody"] = {"required": "required" in body, "content": content}
    return described

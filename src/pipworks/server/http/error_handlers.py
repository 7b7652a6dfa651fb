"""Errors as answers: JSON with a code and a reason for programs, a page for people."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from pipworks.app.errors import refusal_of
from pipworks.app.operations import as_json
from pipworks.app.rendering import error_page
from pipworks.core.errors import PipworksError
from pipworks.core.language import tr
from pipworks.server.http.languages import language_of

_HEADERS: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "5"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "5"},
}


@dataclass(frozen=True)
class Refusal:
    code: str
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}
"""For a route's description."""


def install(app: FastAPI) -> None:
    app.exception_handler(PipworksError)(_ours)
    app.exception_handler(HTTPException)(_routing)


def _answer(request: Request, status: int, body: dict[str, Any]) -> Response:
    language, headers = language_of(request), _HEADERS.get(status)
    if request.url.path.startswith(("/api/", "/ui/", "/health")):
        return Response(as_json(language, body), status, headers, "application/json")
    return HTMLResponse(error_page(body["detail"]).html(language=language), status, headers)


async def _ours(request: Request, error: PipworksError) -> Response:
    is_for_a_page = not request.url.path.startswith(("/api/", "/health"))
    return _answer(request, *refusal_of(error, is_for_a_page=is_for_a_page))


async def _routing(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    detail = tr("there is no such page") if status == HTTPStatus.NOT_FOUND else error.detail
    response = _answer(request, status, {"code": status.name.lower(), "detail": detail})
    response.headers.update(error.headers or {})
    return response

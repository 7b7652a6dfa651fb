"""Errors as answers: JSON with a code and a reason for programs, a page for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from pipworks.app.errors import status_of
from pipworks.app.rendering import error_page
from pipworks.core.errors import LimitError, PipworksError
from pipworks.core.text import printable
from pipworks.server.errors import NoTokenError, RefusalError, StaleRequestError
from pipworks.server.http.responses import json_response

_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here",
    "unexpected_keyword_argument": "is not known here",
    "int": "must be a whole number",
    "float": "must be a number",
    "finite_number": "must be a number",
    "bool": "must be true or false",
    "string": "must be text",
    "string_too_long": "has at most {max_length:,} characters",
    "string_pattern_mismatch": "does not have the right form",
    "list": "must be a list",
    "dict": "must be an object",
    "dataclass": "must be an object",
    "greater_than": "must be more than {gt:,.10g}",
    "greater_than_equal": "must be at least {ge:,.10g}",
    "less_than_equal": "must be at most {le:,.10g}",
}
"""Pydantic's kinds of error, or the first words of them, in plain words."""


def install(app: FastAPI) -> None:
    app.exception_handler(PipworksError)(_ours)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_routing)


def _is_for_a_program(request: Request) -> bool:
    return request.url.path.startswith(("/api/", "/ui/", "/health"))


def _answer(request: Request, status: int, code: str, detail: str, /, **more: object) -> Response:
    if _is_for_a_program(request):
        return json_response({"code": code, "detail": detail, **more}, status)
    return HTMLResponse(error_page(detail).html(), status)


async def _ours(request: Request, error: PipworksError) -> Response:
    if not isinstance(error, RefusalError):
        return _answer(request, *status_of(error), str(error))
    state = vars(error.state) if isinstance(error, StaleRequestError) else {}
    response = _answer(request, error.status, error.code, str(error), **state)
    if isinstance(error, NoTokenError):
        response.headers["WWW-Authenticate"] = "Bearer"
    if error.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = "5"
    return response


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    if isinstance(ours := fault.get("ctx", {}).get("error"), LimitError):
        return await _ours(request, ours)
    part, *path = fault["loc"]
    if part == "path" and not _is_for_a_program(request):
        return await _routing(request, HTTPException(HTTPStatus.NOT_FOUND))
    if fault["type"] == "json_invalid" or not path:
        detail = "the body must be a JSON object, sent with Content-Type: application/json"
    else:
        field = printable(".".join(map(str, path))[:60])
        words = _FAULTS.get(fault["type"]) or _FAULTS.get(fault["type"].partition("_")[0])
        reason = (words or "is not valid").format_map(fault.get("ctx", {}))
        detail = f"{field}: {ours}" if ours else f"{field} {reason}"
    return _answer(request, 422, "malformed", detail)


async def _routing(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    detail = "there is no such page" if status == HTTPStatus.NOT_FOUND else error.detail
    response = _answer(request, status, status.name.lower(), detail)
    response.headers.update(error.headers or {})
    return response

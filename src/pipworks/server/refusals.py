"""Errors as answers: JSON with a code and a reason for programs, a page for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from pipworks.core.errors import IllegalMoveError, LimitError, PipworksError
from pipworks.core.text import printable
from pipworks.server.errors import ConflictError, NoTokenError, RefusalError
from pipworks.server.states import state_of
from pipworks.server.templating import templates


def install(app: FastAPI) -> None:
    app.exception_handler(PipworksError)(_ours)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_routing)


def _answer(request: Request, status: int, code: str, detail: str, /, **more: object) -> Response:
    if request.url.path.startswith(("/api/", "/ui/", "/health")):
        return JSONResponse({"code": code, "detail": detail, **more}, status)
    return templates.TemplateResponse(request, "error.html", {"detail": detail}, status)


async def _ours(request: Request, error: PipworksError) -> Response:
    if not isinstance(error, RefusalError):
        code = {IllegalMoveError: "illegal_move", LimitError: "over_limit"}.get(
            type(error), "malformed"
        )
        return _answer(request, 422, code, str(error))
    state = state_of(error.stored) if isinstance(error, ConflictError) else {}
    response = _answer(request, error.status, error.code, str(error), **state)
    if isinstance(error, NoTokenError):
        response.headers["WWW-Authenticate"] = "Bearer"
    if error.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = "5"
    return response


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or tuple(fault["loc"]) == ("body",):
        detail = "the body must be a JSON object, sent with Content-Type: application/json"
    else:
        reason = fault["msg"].removeprefix("Value error, ")
        detail = f"{printable('.'.join(map(str, fault['loc'][1:]))[:60])}: {reason}"
    return _answer(request, 422, "malformed", detail)


async def _routing(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    detail = "there is no such page" if status == HTTPStatus.NOT_FOUND else error.detail
    response = _answer(request, status, status.name.lower(), detail)
    response.headers.update(error.headers or {})
    return response

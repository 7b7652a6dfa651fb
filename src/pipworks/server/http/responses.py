"""Answers as JSON and as pages."""

from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from pipworks.app.rendering import Page
from pipworks.core.serialization import to_json
from pipworks.server.http.dependencies import keep_identity


@dataclass(frozen=True)
class Refusal:
    code: str
    detail: str


def json_response(value: object, status: int = 200) -> Response:
    """Ready-made, which spares every move a pass through the response model."""
    return Response(to_json(value), status, media_type="application/json")


def html_response(request: Request, shown: Page) -> Response:
    response = HTMLResponse(shown.html())
    keep_identity(request, response)
    return response

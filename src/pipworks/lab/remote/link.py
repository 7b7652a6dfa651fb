"""A table on a server, reached through one of its links by the API of docs/api.md."""

import json
import re
from collections.abc import Iterable, Sequence
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import Request

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.text import printable
from pipworks.lab.remote.proxies import Route

Json = dict[str, Any]
_PATH = re.compile(r"(.*?)(?:/api)?/games/([a-z0-9]+)/?")
_PATIENCE = 20


class RefusedError(PipworksError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(f"the server refuses: {printable(detail)}")
        self.status = status


class UnreachableError(PipworksError):
    """Trying again later may work."""


def _bearing(tokens: Sequence[str]) -> dict[str, str]:
    return {"Authorization": f"Bearer {','.join(tokens)}"} if tokens else {}


class Link:
    def __init__(self, text: str) -> None:
        try:
            parts = urlsplit(text.strip())
            is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_web = False
        if not is_web or not text.isascii() or not (found := _PATH.fullmatch(parts.path)):
            raise ParseError("give a seat's link or an invitation, as in http://HOST/games/ID#...")
        self._site, self._id = f"{parts.scheme}://{parts.netloc}{found[1]}", found[2]
        self._api = f"{self._site}/api/games/{self._id}"
        self._route = Route(self._site, _PATIENCE)
        secrets = re.findall("(?:^|,)(invite=)?([0-9A-Za-z]+)", unquote(parts.fragment))
        self.tokens: list[str] = [secret for is_invitation, secret in secrets if not is_invitation]
        self.invitation = next((secret for is_invitation, secret in secrets if is_invitation), None)

    def for_seats(self, tokens: Iterable[str]) -> str:
        return f"{self._site}/games/{self._id}#{','.join(tokens)}"

    def ask(self, method: str, route: str = "", tokens: Sequence[str] = (), **body: Any) -> Json:
        """Without `tokens` it sends the link's, which a club's game asks even of a watcher."""
        headers = {"Content-Type": "application/json", **_bearing(tokens or self.tokens)}
        data = None if method == "GET" else json.dumps(body).encode()
        request = Request(self._api + route, data, headers, method=method)
        try:
            try:
                with self._route.opener.open(request, timeout=_PATIENCE) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                with error:  # A proxy whose server is down may answer, but not in our JSON.
                    refusal = json.load(error)
                if error.code in (408, 429, 503):
                    raise OSError(refusal["detail"]) from None
                raise RefusedError(error.code, f"{refusal['detail']}") from None
        except (ValueError, TypeError, KeyError):
            raise UnreachableError(f"{self._site} does not answer as Pipworks does") from None
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise UnreachableError(printable(f"cannot reach {self._site}: {cause}")) from None

    def events(self, after: int) -> ClientConnection:
        address = f"ws{self._api.removeprefix('http')}/events?after={after}"
        try:
            return self._route.websocket(address, _bearing(self.tokens))
        except (OSError, WebSocketException) as error:
            cause = f"cannot open a WebSocket to {self._site}: {error}"
            raise UnreachableError(printable(cause)) from None

"""The cookie that holds a browser's key.

An answer to one tab may arrive after another tab has changed the key, and would then put back the
old one. So each change goes in a cookie with the next number in its name, and the highest counts.
"""

import re

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from pipworks.server.tokens import KEY_PREFIX, new_key

KEY = re.compile(KEY_PREFIX + "?[0-9a-f]{40}")  # A migrated browser's has no prefix.
_FIRST_NAME = "pipworks_browser"
_NAME = re.compile(_FIRST_NAME + "(?:_([1-9][0-9]{0,8}))?")
_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.


def key_of(connection: HTTPConnection) -> str | None:
    """A browser's. It becomes a player's when its holder first sits."""
    held = _keys_by_number(connection)
    return held[max(held)] if held else None


def keep_key(request: Request, key: str) -> None:
    """Have the answer give the browser this key in place of its own."""
    request.state.key = key


def replace_retired_key(request: Request) -> str:
    """Under the same number, since this browser may be the one that has just renewed it."""
    key = request.state.replacement = new_key()
    return key


def with_cookie(request: Request, response: Response, *, is_a_page: bool = False) -> Response:
    """A cookie, unlike local storage, is still there when the server comes back on another port."""
    given, replacement = (getattr(request.state, name, None) for name in ("key", "replacement"))
    if not (given or replacement or is_a_page):
        return response
    held, own = _keys_by_number(request), replacement or key_of(request)
    key, is_secure = given or own or new_key(), request.url.scheme == "https"
    number = max(held) + (key != own) if held else 0
    response.set_cookie(_name(number), key, _SECONDS, httponly=True, secure=is_secure)
    for older in held.keys() - {number}:
        response.delete_cookie(_name(older), httponly=True, secure=is_secure)
    return response


def _keys_by_number(connection: HTTPConnection) -> dict[int, str]:
    return {
        int(found[1] or 0): key
        for name, key in connection.cookies.items()
        if (found := _NAME.fullmatch(name)) and KEY.fullmatch(key)
    }


def _name(number: int) -> str:
    return f"{_FIRST_NAME}_{number}" if number else _FIRST_NAME

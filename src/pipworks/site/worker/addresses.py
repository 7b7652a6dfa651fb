"""The server's pages as the site's files. All lie in one folder, so no link names a sub-path."""

import html
import re
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import parse_qsl, unquote

from pipworks.app.catalogue import PAGES, PICTURES
from pipworks.app.errors import NotFoundError
from pipworks.app.rendering import Page
from pipworks.core.language import ENGLISH, tr

GAME_FILE = "game.html"

_MODULE = re.compile(r'<script type="module" src="([^"]*)"></script>')
_ADDRESS = re.compile(r' (href|src)="(/[^"]*)"')


@dataclass(frozen=True)
class Site:
    """What a build holds. Templates are told it, and each page carries it for its scripts."""

    assets: str
    """The folder of the scripts and styles, whose name is new for each build."""
    server: str | None
    pdfs: Mapping[str, str]
    """For a game's text, how the names of its files begin."""
    python: Mapping[str, tuple[str, int]]
    """The path and size of each file that a worker starts from."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Where each page's path is `located`."""
    workers: Mapping[str, str] = field(default_factory=dict)
    """Which worker runs an operation, unless the board's does."""
    languages: Mapping[str, str] = field(default_factory=dict)
    """The name of each, by its code."""
    route: str = ""
    """The page's path on a server."""
    varies: Sequence[str] = ()
    """The names in a query that make it another page."""
    ready_made: Sequence[tuple[Sequence[str], str]] = field(default_factory=list)
    """Values for those, each with its page's file, or with no name if the page is the same."""


def in_language(file: str, code: str) -> str:
    """Whatever is in a language's folder is fetched only by those who read it."""
    return file if code == ENGLISH.code else f"locale/{code}/{file}"


def located(address: str) -> str:
    """Where a page is, given its path and query on a server."""
    path, rest = re.split("(?=[?#])|$", address, maxsplit=1)
    if path.startswith("/games/"):
        return f"{GAME_FILE}?id={path.removeprefix('/games/')}{rest}"
    return f"{path[1:].replace('/', '-') or 'index'}.html{rest}"


@cache
def _pattern(route: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(route)))


def at_address(address: str, supplies: Mapping[str, object] | None = None) -> partial[Any]:
    """The function for a page or a picture, with the arguments that its path and query give."""
    path, _, query = address.partition("?")
    for route, operation in (PAGES | PICTURES).items():
        if found := _pattern(route).fullmatch(path):
            parts = {name: unquote(text) for name, text in found.groupdict().items()}
            return operation.bound(
                supplies or {}, operation.read_address(dict(parse_qsl(query)), **parts)
            )
    raise NotFoundError(tr("there is no such page"))


@lru_cache(maxsize=16)
def as_data(address: str) -> str:
    """A picture, in an address of its own."""
    return f"data:image/svg+xml;base64,{b64encode(at_address(address)().encode()).decode()}"


def rendered(page: Page, site: Site, picture: Callable[[str], str], language: str) -> str:
    """With the site's addresses, and with modules that wait until the page is the right one."""

    def moved(found: re.Match[str]) -> str:
        name, address = found[1], html.unescape(found[2])
        if address.startswith("/static/"):
            return f' {name}="{site.assets}{found[2].removeprefix("/static")}"'
        return f' {name}="{html.escape((picture if name == "src" else located)(address))}"'

    page = replace(page, context={**page.context, "language_names": lambda: site.languages})
    text = _MODULE.sub(r'<link rel="modulepreload" href="\1">', page.html(site, language))
    return _ADDRESS.sub(moved, text)

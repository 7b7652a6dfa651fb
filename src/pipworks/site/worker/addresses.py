"""The server's pages as the site's files. All lie in one folder, so no link names a sub-path."""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pipworks.app.boards.pages import board_editor
from pipworks.app.puzzles import pages as puzzles
from pipworks.app.rendering import Page
from pipworks.app.rulebooks.pages import rulebook, strategy_guide
from pipworks.app.study import pages as study
from pipworks.app.tables import pages as tables
from pipworks.app.views import pictures

PAGES: dict[str, Callable[..., Page]] = {
    "/new/{name}": tables.new_game,
    "/analysis/{name}": study.analysis,
    "/learn/{name}": study.lesson,
    "/learn/{name}/{number}": study.lesson,
    "/strategy/{name}": strategy_guide,
    "/puzzles/{name}": puzzles.puzzles,
    "/rules/{name}": rulebook,
    "/boards/{name}": board_editor,
}
"""Those that depend on their address alone."""
PICTURES: dict[str, Callable[..., str]] = {
    "/ui/board/picture.svg": pictures.board,
    "/ui/board/figures/{key}.svg": pictures.figure,
}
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
    route: str = ""
    """The page's path on a server."""
    varies: Sequence[str] = ()
    """The names in a query that make it another page."""
    ready_made: Sequence[tuple[Sequence[str], str]] = field(default_factory=list)
    """Values for those, each with its page's file, or with no name if the page is the same."""


def located(address: str) -> str:
    """`located` in connection.js does the same for the page's scripts."""
    path, rest = re.split("(?=[?#])|$", address, maxsplit=1)
    if path.startswith("/games/"):
        return f"{GAME_FILE}?id={path.removeprefix('/games/')}{rest}"
    return f"{path[1:].replace('/', '-') or 'index'}.html{rest}"


def rendered(
    page: Page, site: Site, picture: Callable[[str], str], link: Callable[[str], str] = located
) -> str:
    """With the site's addresses, and with modules that wait until the page is the right one."""

    def moved(found: re.Match[str]) -> str:
        name, address = found[1], html.unescape(found[2])
        if address.startswith("/api/"):
            return f' href="#" data-download="{found[2]}"'
        if address.startswith("/static/"):
            return f' {name}="{site.assets}{found[2].removeprefix("/static")}"'
        return f' {name}="{html.escape((picture if name == "src" else link)(address))}"'

    text = _MODULE.sub(r'<link rel="modulepreload" href="\1">', page.html(site))
    return _ADDRESS.sub(moved, text)

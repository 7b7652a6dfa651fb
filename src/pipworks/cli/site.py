"""`pipworks site`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from pipworks.core.errors import ParseError
from pipworks.core.files import as_path
from pipworks.core.text import printable, quoted


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Files of your own in it are left alone.")
    ],
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Where Pyodide is.", show_default="fetched with npm"),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A Pipworks server to link to, for online tables."),
    ] = None,
    pdfs: Annotated[bool, typer.Option(help="Print the built-in games as PDFs.")] = True,
) -> None:
    """Write a site of plain files, on which both games are played with no server."""
    from pipworks.site.build import build_site

    def say(news: str) -> None:
        typer.echo(printable(news), err=True)

    address = None if server is None else _checked_address(server)
    files = build_site(as_path(folder), pyodide and as_path(pyodide), address, pdfs, say)
    size = sum(map(len, files.values())) / 1e6
    say(f"Wrote {len(files)} files ({size:.0f} MB) to {folder}, for any static host to serve.")
    say("To try it, run python -m http.server there, and open http://localhost:8000")


def _checked_address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname:
            return parts.geturl()
    except ValueError:
        pass
    raise ParseError(f"--server takes an address such as https://example.org, not {quoted(text)}")

"""`pipworks site`."""

from contextlib import nullcontext, suppress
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
    serve: Annotated[
        bool, typer.Option("--serve", help="Then serve the folder to this machine.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="For --serve. 0 takes any free port.",
            show_default="8000",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace files of your own that are in the site's way.")
    ] = False,
) -> None:
    """Write a site of plain files, on which both games are played with no server."""
    from pipworks.site.build import build_site
    from pipworks.site.serving import USUAL_PORT, listening

    def say(news: str) -> None:
        typer.echo(printable(news), err=True)

    address = None if server is None else _checked_address(server)
    if port is not None and not serve:
        raise ParseError("--port goes with --serve")
    # A port that cannot be had is refused before the build's work.
    with listening(as_path(folder), port) if serve else nullcontext() as host:
        files = build_site(as_path(folder), pyodide and as_path(pyodide), address, pdfs, say, force)
        size = sum(map(len, files.values())) / 1e6
        say(f"Wrote {len(files)} files ({size:.0f} MB) to {folder}, for any static host to serve.")
        if not host:
            say("To play it on this machine, add --serve.")
            return
        if port is None and host.port != USUAL_PORT:
            say(f"Port {USUAL_PORT} is taken. A browser keeps the games of each port apart.")
        with suppress(KeyboardInterrupt):
            typer.echo(f"The site is at http://localhost:{host.port}/ (Ctrl-C stops it)")
            host.serve_forever()


def _checked_address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname:
            return parts.geturl()
    except ValueError:
        pass
    raise ParseError(f"--server takes an address such as https://example.org, not {quoted(text)}")

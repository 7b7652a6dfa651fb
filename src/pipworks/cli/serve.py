"""`pipworks serve`, and `pipworks` alone."""

from typing import Annotated

import typer

_LOOPBACK = "127.0.0.1"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = _LOOPBACK,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="0 takes any free port.", show_default="the last one used"
        ),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
            show_default="SQLite in your data folder",
        ),
    ] = None,
) -> None:
    """Serve the games to browsers and programs."""
    from pipworks.server.run import run

    run(host, port, db, open_browser=False)


def serve_and_open() -> None:
    from pipworks.server.run import run

    run(_LOOPBACK, None, None, open_browser=True)

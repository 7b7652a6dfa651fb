"""`pipworks serve`, and `pipworks` alone."""

from typing import Annotated, Any

import typer

from pipworks.server.settings import Settings

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_USUAL = Settings()

Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="PIPWORKS_DB",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]


def _hosting(words: str, **more: Any) -> Any:
    return typer.Option(help=words, rich_help_panel="For a public server", **more)


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to listen on.", show_default=_LOOPBACK),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="0 takes any free port.",
            show_default="the last one used",
        ),
    ] = None,
    db: Db = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve this network, and show a QR code for phones.")
    ] = False,
    members_only: Annotated[
        bool, typer.Option("--members-only", help="Serve only the members of this server's clubs.")
    ] = False,
    public_url: Annotated[
        str | None, _hosting("The address that players use, for links.", metavar="URL")
    ] = None,
    contact: Annotated[
        str | None,
        _hosting("An e-mail address or a link at which players reach you.", metavar="TEXT"),
    ] = None,
    allow_host: Annotated[
        list[str] | None, _hosting("Another name to answer to. Repeatable.", metavar="NAME")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        _hosting("A proxy whose X-Forwarded headers are believed.", metavar="ADDRESS"),
    ] = None,
    games_an_hour: Annotated[
        int, _hosting("New games for one client.", min=1, metavar="N")
    ] = _USUAL.games_an_hour,
    megabytes_a_day: Annotated[
        float, _hosting("What one client may make the server store.", min=0.001, metavar="N")
    ] = _USUAL.megabytes_a_day,
    sockets: Annotated[
        int, _hosting("Open sockets for one client.", min=1, metavar="N")
    ] = _USUAL.sockets,
    thoughts: Annotated[
        int, _hosting("Bot turns and analyses that may wait for one client.", min=1, metavar="N")
    ] = _USUAL.jobs,
    absence: Annotated[
        float,
        _hosting(
            "Seconds away before a seat may be handed to the computer.", min=0, metavar="SECONDS"
        ),
    ] = _USUAL.absence,
    patience: Annotated[
        float,
        _hosting(
            "Seconds before a slow or silent connection is dropped.", min=0.1, metavar="SECONDS"
        ),
    ] = _USUAL.patience,
    connections: Annotated[
        int, _hosting("Connections to PostgreSQL for this process.", min=3, metavar="N")
    ] = _USUAL.connections,
    push_service: Annotated[
        list[str] | None,
        _hosting("A self-hosted push service that may be posted to. Repeatable.", metavar="URL"),
    ] = None,
) -> None:
    """Serve the games to browsers and programs."""
    from pipworks.server.serve import run

    settings = Settings(
        public_url=public_url,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxies=tuple(trust_proxy or _USUAL.trusted_proxies),
        games_an_hour=games_an_hour,
        sockets=sockets,
        jobs=thoughts,
        absence=absence,
        patience=patience,
        megabytes_a_day=megabytes_a_day,
        connections=connections,
        push_services=tuple(push_service or ()),
        contact=contact,
        members_only=members_only,
    )
    run(host or (_EVERYWHERE if lan else _LOOPBACK), port, db, settings, lan=lan, browse=False)


def serve_and_open() -> None:
    from pipworks.server.serve import run

    run(_LOOPBACK, None, None, _USUAL, lan=False, browse=True)
